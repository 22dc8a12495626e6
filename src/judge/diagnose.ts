import type { Fields } from "../core/format.ts";
import { type Answer, type Mistake, printAnswer } from "../core/problem.ts";
import { sameOutput } from "./report.ts";
import { cellsAt, smallSizes } from "./sizes.ts";
import { type Subject, type Test, testOf } from "./subject.ts";
import { drawn } from "./suite.ts";
import type { Trial, Trials } from "./trials.ts";

/** One form of a named mistake that the program might have. */
export interface Suspect {
  mistake: Mistake;
  solve(input: Fields): Answer;
}

/** Mistakes are plain solvers, too slow to run on more cells than this. */
const MOST_CELLS = 100;
/** A suspect is named only after it has foretold this many wrong answers, if that many are found. */
const CONFIRMATIONS = 4;
const POOL = 120;

export function suspectsOf({ mistakes }: Subject): Suspect[] {
  return mistakes.flatMap((mistake) =>
    [mistake.solve, ...(mistake.forms ?? [])].map((solve) => ({ mistake, solve })),
  );
}

/** What a program with this fault would print, or nothing if that cannot be foretold. */
export function prediction(
  { mistake, solve }: Suspect,
  { input, cells }: Test,
): string | undefined {
  if (cells > MOST_CELLS || mistake.predicts?.(input) === false) return undefined;
  try {
    return printAnswer(solve(input));
  } catch {
    return undefined;
  }
}

/** Whether the trial leaves the suspect standing. A limit of time or of ours says nothing. */
export function agrees(suspect: Suspect, { test, outcome }: Trial): boolean {
  if (outcome.status === "time-limit" || outcome.status === "unsupported") return true;
  const predicted = prediction(suspect, test);
  if (predicted === undefined) return true;
  return outcome.status === "finished" && sameOutput(predicted, outcome.output);
}

export function mistakeTests(subject: Subject): Test[] {
  return subject.mistakes.flatMap(({ input }) => testOf(subject, input) ?? []);
}

/** Small inputs to choose telling ones from: the same for every run. */
export function* pool(subject: Subject): Generator<Test> {
  const { format } = subject.problem;
  const sizes = smallSizes(format, 3).filter((each) => {
    const cells = cellsAt(format, each);
    return cells > 1 && cells <= 20;
  });
  for (let turn = 0; sizes.length > 0 && turn < POOL; turn++) {
    const input = drawn(subject, sizes[Math.floor(turn / 7) % sizes.length], turn, 0);
    const test = input && testOf(subject, input);
    if (test) yield test;
  }
}

/** The suspects that agree with every trial, failures first since they rule out the most. */
export function standing(suspects: Suspect[], trials: Trial[]): Suspect[] {
  const weight = ({ verdict, test }: Trial): number =>
    (verdict === "accepted" ? 1e9 : 0) + test.cells;
  const ordered = trials.toSorted((a, b) => weight(a) - weight(b));
  return suspects.filter((suspect) => ordered.every((trial) => agrees(suspect, trial)));
}

/** How many of the program's wrong answers the suspect foretold. */
export function foretold(suspect: Suspect, trials: Trial[]): number {
  return trials.filter(
    ({ verdict, test }) => verdict === "wrong-answer" && prediction(suspect, test) !== undefined,
  ).length;
}

/** The one named mistake that the program agrees with on every input tried, if there is one. */
export async function diagnose(subject: Subject, trials: Trials): Promise<Mistake | undefined> {
  let suspects = standing(suspectsOf(subject), trials.all);
  const named = (): Set<Mistake> => new Set(suspects.map(({ mistake }) => mistake));
  let confirmed = 0;
  for (const test of suspects.length > 0 ? pool(subject) : []) {
    const predictions = new Set(suspects.map((suspect) => prediction(suspect, test)));
    predictions.delete(undefined);
    const isWrong = [...predictions].some((output) => output !== test.expected);
    const tellsApart = named().size > 1 && predictions.size > 1;
    if (!tellsApart && !(isWrong && confirmed < CONFIRMATIONS)) continue;
    const trial = await trials.run(test);
    suspects = suspects.filter((suspect) => agrees(suspect, trial));
    if (trial.verdict === "wrong-answer") confirmed++;
    if (named().size === 0 || (named().size === 1 && confirmed >= CONFIRMATIONS)) break;
  }
  suspects = suspects.filter((suspect) => foretold(suspect, trials.all) > 0);
  return named().size === 1 ? suspects[0].mistake : undefined;
}
