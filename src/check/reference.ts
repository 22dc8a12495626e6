import { localized } from "../core/messages.ts";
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
import { FIX_EITHER, IT } from "./words.ts";

const ifRight = ({ status }: Outcome): string =>
  status === "finished"
    ? localized({
        en: " If that output is right, add it as a sample.",
        ko: " 그 출력이 맞다면 예제로 추가하세요.",
      })
    : "";

/** Only reminds, since a note may be published before its limits are corrected. */
export const limitsAreConfirmed: Check = ({ path, problem }) => {
  const verify = (): never => {
    throw new Unverifiable(
      localized({
        en: `They are guesses from the samples, so the judge tests nothing larger and may accept a wrong program.\nPut in the real limits, then delete the line "guessed: true".`,
        ko: '지금의 제한은 예제를 보고 추측한 값입니다. 채점기가 그보다 큰 입력은 시험하지 않으므로 틀린 프로그램이 통과할 수 있습니다.\n실제 제한을 적은 뒤 "guessed: true" 줄을 지우세요.',
      }),
    );
  };
  return problem.guessed
    ? [
        {
          file: `${path}/problem.ts`,
          name: { en: "has the problem's real limits", ko: "문제의 실제 제한이 적혀 있는지" },
          verify,
        },
      ]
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
      [IT, (each) => answerOf(folder, IT, program, each)],
      ["solve.ts", (each) => rightAnswer(folder, each)],
      FIX_EITHER,
    );

  const written: Claim = {
    file,
    name: {
      en: "agrees with the samples, and answers every written input",
      ko: "예제와 답이 같고, 직접 적은 모든 입력에 답을 내는지",
    },
    async verify() {
      const cases = writtenCases(folder, 3).filter(({ warning }) => !warning);
      const [failure] = await failuresOn(cases);
      if (failure) {
        const fault = describeFailure(IT, failure.given, failure.outcome);
        const fix = localized({
          en: "Fix the program, or that input in problem.ts.",
          ko: "프로그램을 고치거나 problem.ts에서 그 입력을 고치세요.",
        });
        throw new Error(`${fault}\n${fix}${ifRight(failure.outcome)}`);
      }
      if (solve === program) refuseWrongSamples(folder);
      else agrees(cases);
    },
  };
  const generated: Claim = {
    file,
    name: { en: "answers generated inputs", ko: "자동으로 만든 입력에 답을 내는지" },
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
      if (outcome.status === "compile-error")
        throw new Unverifiable(
          localized({ en: "It does not compile.", ko: "컴파일되지 않습니다." }),
        );
      const fault = describeFailure(IT, given, outcome);
      const fix = localized({
        en: "If that input is not legal, correct the format's limits or add a rule.",
        ko: "문제의 조건에 맞지 않는 입력이라면 입력 형식의 범위를 고치거나 규칙(rule)을 추가하세요.",
      });
      if (own && !problem.guessed) {
        const otherwise = localized({
          en: "If it is, fix the program.",
          ko: "조건에 맞는 입력이라면 프로그램을 고치세요.",
        });
        throw new Error(`${fault}\n${fix} ${otherwise}${ifRight(outcome)}`);
      }
      const skips = localized({
        en: "The judge skips such inputs.",
        ko: "채점기는 이런 입력을 건너뜁니다.",
      });
      throw new Unverifiable(`${fault}\n${skips} ${own ? fix : ""}`.trim());
    },
  };
  return problem.format.isPlain ? [written] : [written, generated];
};
