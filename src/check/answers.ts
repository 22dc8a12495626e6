import { sizeRanges } from "../core/formats/measure.ts";
import { generate } from "../core/generate.ts";
import { localized } from "../core/messages.ts";
import { parseOrThrow } from "../core/parse.ts";
import { print } from "../core/print.ts";
import { type Answer, answerText, type Problem } from "../core/problem.ts";
import { seeded } from "../core/random.ts";
import { fieldsOf } from "../core/sizes.ts";
import type { ProgramSource, Solve } from "../core/solver.ts";
import { shapesOf } from "../core/stock-shapes.ts";
import type { Text } from "../core/text.ts";
import { areAlike, differenceOf, isRightOutput } from "../judge/compare.ts";
import { words } from "./answers-words.ts";
import { type Check, type Claim, refuse } from "./check.ts";
import { guarded } from "./guard.ts";
import {
  type Case,
  isLarge,
  mistakeInputsOf,
  presetsOf,
  quote,
  randomCases,
  readable,
  samplesOf,
  testsOf,
} from "./inputs.ts";
import { answered, describeFailure, outcomeOn } from "./runs.ts";
import type { SolverFolder } from "./solver-folder.ts";
import { FIX_EITHER, generating, running } from "./words.ts";

/** Judges ignore space at the end of a line or of the output. */
export const tidy = (output: string): string => output.replace(/[ \t\r]+$/gm, "").trim();

const isPrintable = (value: unknown): boolean =>
  ["string", "bigint", "boolean"].includes(typeof value) || Number.isFinite(value);

const valuesIn = (answer: Answer): unknown[] => ([answer] as unknown[]).flat(Infinity);

export const isInexact = (value: unknown): boolean =>
  Number.isInteger(value) && !Number.isSafeInteger(value);

/** What `solve` prints. It must leave its input alone, since a page hands the same one to every figure. */
export function answerOf(
  folder: SolverFolder,
  subject: Text,
  solve: Solve | ProgramSource,
  given: Case,
): string {
  const who = localized(subject);
  if ("source" in solve) {
    const outcome = outcomeOn(solve, given);
    if (outcome?.status === "finished") return tidy(outcome.output);
    throw new Error(
      outcome ? describeFailure(who, given, outcome) : localized(words.notRun(who, quote(given))),
    );
  }
  const { problem } = folder;
  const doing = running(who, quote(given));
  const fault = (cause: Text): Error => new Error(`${localized(doing)}\n${localized(cause)}`);
  const answer = guarded(doing, () => solve(given.input));
  if (print(problem.format, given.input) !== given.text) {
    Object.assign(given.input, parseOrThrow(problem.format, given.text));
    throw fault(words.changedInput);
  }
  const values = valuesIn(answer);
  if (!values.every(isPrintable)) {
    throw fault(words.unprintable(String(values.find((value) => !isPrintable(value)))));
  }
  // A mistake may lose digits on purpose.
  const isReference = solve === folder.solve || solve === folder.fast;
  const inexact = isReference && problem.tolerance === undefined && values.find(isInexact);
  if (inexact) throw fault(words.inexact(String(inexact)));
  return tidy(answerText(problem, answer));
}

const answers = new WeakMap<SolverFolder, Map<string, string>>();

/** The file that gives the right answers. */
export const answersFile = ({ solve, problem }: SolverFolder): string =>
  "source" in solve ? `${problem.reference}` : "solve.ts";

/** The plain solver's answer, worked out once. With no solver, the case must have been `answered`. */
export function rightAnswer(folder: SolverFolder, given: Case): string {
  const known = answers.get(folder) ?? new Map<string, string>();
  answers.set(folder, known);
  const answer =
    known.get(given.text) ?? answerOf(folder, answersFile(folder), folder.solve, given);
  known.set(given.text, answer);
  return answer;
}

/** Every input that the author wrote, keeping at most `large` of the large ones. */
export function writtenCases(folder: SolverFolder, large: number): Case[] {
  const { problem } = folder;
  const written = [samplesOf(problem), mistakeInputsOf(folder), presetsOf(problem)].flat();
  const cases = readable(problem, [...written, ...testsOf(problem)]);
  return [...cases.filter((each) => !isLarge(each)), ...cases.filter(isLarge).slice(0, large)];
}

/** Nothing if `gave` will do where `wanted` is expected. Else any more that there is to say, or "". */
export type Objection = (given: Case, gave: string, wanted: string) => string | undefined;

const isExact = ({ problem }: SolverFolder): boolean =>
  !problem.checker && problem.tolerance === undefined && !problem.format.call;

/** For an output that must be right. Unlike the judge, this minds line breaks where it can. */
export function unlessRight(folder: SolverFolder): Objection {
  const { problem } = folder;
  return (given, gave, expected) =>
    guarded(words.comparing(quote(given)), () => {
      const test = { input: given.input, expected };
      if (isExact(folder) ? gave === expected : isRightOutput(problem, test, gave))
        return undefined;
      const { reason, excerpt } = differenceOf(problem, test, gave);
      return reason && (problem.checker || excerpt) ? `${localized(reason)}\n` : "";
    });
}

/** For two forms of one mistake, which the judge must take for the same. */
export function unlessAlike(folder: SolverFolder): Objection {
  return (given, gave, wanted) => {
    if (isExact(folder)) return gave === wanted ? undefined : "";
    const test = { input: given.input, expected: rightAnswer(folder, given) };
    const doing = words.comparing(quote(given));
    return guarded(doing, () => areAlike(folder.problem, test, wanted, gave)) ? undefined : "";
  };
}

/** Throws for the shortest input on which the two differ. */
export function compare(
  objection: Objection,
  cases: readonly Case[],
  [who, got]: [Text, (each: Case, at: number) => string],
  [whom, wanted]: [string, (each: Case) => string],
  fix: Text,
): void {
  const wrong = cases
    .map((each, at) => ({ each, gave: got(each, at), right: wanted(each) }))
    .map((run) => ({ ...run, why: objection(run.each, run.gave, run.right) }))
    .filter(({ why }) => why !== undefined)
    .sort((a, b) => a.each.text.length - b.each.text.length);
  if (wrong.length === 0) return;
  const [{ each, gave, right, why }] = wrong;
  const difference = localized(words.differ(localized(who), gave, whom, right, quote(each)));
  const howOften = localized(words.howOften(wrong.length, cases.length));
  throw new Error(`${difference}\n${why}${howOften} ${localized(fix)}`);
}

/** Inputs with every named number at its upper limit. */
function largestCases(problem: Problem): Case[] {
  const { format } = problem;
  const names = [...Object.keys(fieldsOf(format)), ...sizeRanges(format).map(([name]) => name)];
  const numbers = Object.fromEntries(names.map((name) => [name, Number.MAX_SAFE_INTEGER]));
  const shapes = shapesOf(problem);
  return Object.keys(shapes).flatMap((shape) => {
    const label = localized(words.largest(shape));
    try {
      const input = guarded(generating(label), () =>
        generate({ format, shapes }, seeded(1), { shape, numbers }),
      );
      return { label, input, text: print(problem.format, input) };
    } catch {
      // The rules may forbid all the limits at once. `legal.ts` reports a shape that never works.
      return [];
    }
  });
}

export function refuseWrongSamples(folder: SolverFolder): void {
  const { problem } = folder;
  const faults = samplesOf(problem).flatMap((sample, at) =>
    readable(problem, [sample]).flatMap((each) => {
      const wanted = tidy(String(problem.samples[at].output));
      const got = rightAnswer(folder, each);
      const why = unlessRight(folder)(each, got, wanted);
      if (why === undefined) return [];
      return `${localized(words.wrongSample(at + 1, wanted, got))} ${why}`.trim();
    }),
  );
  refuse(faults, words.fixSample);
}

export const solversAgree: Check = (folder) => {
  const { path, problem, fast } = folder;
  const cases = (): Case[] => [
    ...writtenCases(folder, 3),
    ...randomCases(problem, 60, 2),
    ...randomCases(problem, 24, 5),
    ...randomCases(problem, 6, 24),
  ];
  const plain: Claim = {
    file: `${path}/solve.ts`,
    name: words.plainClaim,
    verify() {
      refuseWrongSamples(folder);
      const outputs = cases().map((each) => rightAnswer(folder, each));
      // A sum or a product that is already large may pass 2^53 at the limits.
      if (outputs.some((output) => /\d{10}/.test(output))) {
        const who = fast ? "fast.ts" : "solve.ts";
        for (const each of largestCases(problem)) answerOf(folder, who, fast ?? folder.solve, each);
      }
    },
  };
  // `reference.ts` checks a program.
  const claims = "source" in folder.solve ? [] : [plain];
  if (!fast) return claims;
  const verify = async (): Promise<void> =>
    compare(
      unlessRight(folder),
      await answered(folder, cases()),
      ["fast.ts", (each) => answerOf(folder, "fast.ts", fast, each)],
      [answersFile(folder), (each) => rightAnswer(folder, each)],
      FIX_EITHER,
    );
  return [...claims, { file: `${path}/fast.ts`, name: words.fastClaim, verify }];
};
