import type { Outcome } from "../runtime/runner.ts";
import {
  answerOf,
  compare,
  refuseWrongSamples,
  rightAnswer,
  unlessRight,
  writtenCases,
} from "./answers.ts";
import { type Check, type Claim, Unverifiable } from "./check.ts";
import { type Case, randomCases } from "./inputs.ts";
import { answered, describeFailure, hasOutput, outcomeOn } from "./runs.ts";

const ifRight = ({ status }: Outcome): string =>
  status === "finished" ? " If that output is right, add it as a sample." : "";

/** Only reminds, since a note may be published before its limits are corrected. */
export const limitsAreConfirmed: Check = ({ path, problem }) => {
  const verify = (): never => {
    throw new Unverifiable(
      `They are guesses from the samples, so the judge tests nothing larger and may accept a wrong program.\nPut in the real limits, then delete the line "guessed: true".`,
    );
  };
  return problem.guessed
    ? [{ file: `${path}/problem.ts`, name: "has the problem's real limits", verify }]
    : [];
};

/** The author's own program must give the samples' outputs, and an output for every legal input. */
export const referenceAnswers: Check = (folder) => {
  const { path, problem, program, solve } = folder;
  if (!program) return [];
  const file = `${path}/${problem.reference}`;
  const failuresOn = async (cases: Case[]) => {
    await answered(folder, cases, program);
    return cases
      .flatMap((given) => {
        const outcome = outcomeOn(program, given);
        return outcome && !hasOutput(folder, program, outcome) ? { given, outcome } : [];
      })
      .sort((a, b) => a.given.text.length - b.given.text.length);
  };
  const agrees = (cases: Case[]): void =>
    compare(
      unlessRight(folder),
      cases,
      ["It", (each) => answerOf(folder, "It", program, each)],
      ["solve.ts", (each) => rightAnswer(folder, each)],
      "Fix the one that is wrong.",
    );

  const written: Claim = {
    file,
    name: "agrees with the samples, and answers every written input",
    async verify() {
      const cases = writtenCases(folder, 3).filter(({ warning }) => !warning);
      const [failure] = await failuresOn(cases);
      if (failure) {
        const fault = describeFailure("It", failure.given, failure.outcome);
        throw new Error(
          `${fault}\nFix the program, or that input in problem.ts.${ifRight(failure.outcome)}`,
        );
      }
      if (solve === program) refuseWrongSamples(folder);
      else agrees(cases);
    },
  };
  const generated: Claim = {
    file,
    name: "answers generated inputs",
    async verify() {
      const cases = [
        ...randomCases(problem, 24, 2),
        ...randomCases(problem, 12, 5),
        ...randomCases(problem, 4, 24),
      ];
      const failures = await failuresOn(cases);
      if (solve !== program) agrees(await answered(folder, cases, program));
      if (failures.length === 0) return;
      // A limit of the page's runtime is no fault of the program.
      const own = failures.find(({ outcome }) => outcome.status !== "unsupported");
      const { given, outcome } = own ?? failures[0];
      if (outcome.status === "compile-error") throw new Unverifiable("It does not compile.");
      const fault = describeFailure("It", given, outcome);
      const fix = "If that input is not legal, correct the format's limits or add a rule.";
      if (own && !problem.guessed) {
        throw new Error(`${fault}\n${fix} If it is, fix the program.${ifRight(outcome)}`);
      }
      throw new Unverifiable(`${fault}\nThe judge skips such inputs. ${own ? fix : ""}`.trim());
    },
  };
  return problem.format.isPlain ? [written] : [written, generated];
};
