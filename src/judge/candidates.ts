import type { Mistake } from "../core/problem.ts";
import type { Solve } from "../core/solver.ts";
import { SIGNIFICANT } from "./advice/evidence.ts";
import { printerOf } from "./answers.ts";
import { areAlike, type Comparing } from "./compare.ts";
import type { Reference, Test } from "./reference.ts";
import { sameOutput } from "./report.ts";
import type { Trial } from "./trials.ts";

/** One form of a named mistake that the program might have. */
export interface Candidate {
  mistake: Mistake;
  problem: Comparing;
  /** Runs the model on a test, which `predict` needs first. */
  prepare(test: Test): Promise<void>;
  /** What a program with this fault would print, or nothing if that cannot be predicted. */
  predict(test: Test): string | undefined;
}

/** Mistakes are plain solvers, too slow to run on more cells than this, or than their own input has. */
const MOST_CELLS = 100;

function candidateOf(reference: Reference, mistake: Mistake, solve: Solve): Candidate {
  const known = new Map<string, string | undefined>();
  const printed = printerOf(reference, solve);
  const predictOnce = async (test: Test): Promise<string | undefined> => {
    if (test.cells > MOST_CELLS && test.text.length > mistake.input.length) return undefined;
    if (mistake.predicts?.(test.input) === false) return undefined;
    // Where the model crashes, another language may crash, or print anything.
    return printed(test).catch(() => undefined);
  };
  return {
    mistake,
    problem: reference.problem,
    async prepare(test) {
      if (!known.has(test.text)) known.set(test.text, await predictOnce(test));
    },
    predict({ text }) {
      if (known.has(text)) return known.get(text);
      throw new Error(`"${mistake.id}" was not prepared for this test.`);
    },
  };
}

export async function prepareAll(candidates: Candidate[], tests: Test[]): Promise<void> {
  for (const candidate of candidates) for (const test of tests) await candidate.prepare(test);
}

/** Every form of every mistake. Each mistake's main form comes before its others. */
export function candidatesOf(reference: Reference): Candidate[] {
  return reference.mistakes.flatMap((mistake) =>
    [mistake.solve, ...(mistake.forms ?? [])].map((solve) =>
      candidateOf(reference, mistake, solve),
    ),
  );
}

/** True if the candidate predicts this run's output. A run that hit a runner limit counts for neither side. */
export function agrees(candidate: Candidate, { test, outcome }: Trial): boolean {
  const predicted = outcome.status === "unsupported" ? undefined : candidate.predict(test);
  if (predicted === undefined) return true;
  return (
    outcome.status === "finished" && areAlike(candidate.problem, test, predicted, outcome.output)
  );
}

/** The candidates that agree with every trial. Failures go first, since they rule out the most. */
export async function consistentWith(
  candidates: Candidate[],
  trials: Trial[],
): Promise<Candidate[]> {
  const weight = ({ verdict, test }: Trial): number =>
    (verdict === "accepted" ? 1e9 : 0) + test.cells;
  const ordered = trials.toSorted((a, b) => weight(a) - weight(b));
  let left = candidates;
  for (const trial of ordered) {
    await prepareAll(left, [trial.test]);
    left = left.filter((candidate) => agrees(candidate, trial));
  }
  return left;
}

/** The mistakes that agree with every trial and predicted at least one wrong answer. */
export async function explanations(candidates: Candidate[], trials: Trial[]): Promise<Mistake[]> {
  const wrong = trials.filter(({ verdict }) => verdict === "wrong-answer");
  const explaining = (await consistentWith(candidates, trials)).filter((candidate) =>
    wrong.some(({ test }) => candidate.predict(test) !== undefined),
  );
  return [...new Set(explaining.map(({ mistake }) => mistake))];
}

/**
 * Under a checker, agreeing is weak evidence: any two programs that always fail may agree. So the
 * candidate must have predicted each wrong output exactly, or have told the passes from the failures
 * on more runs than chance would.
 */
function isProven(candidate: Candidate, trials: Trial[]): boolean {
  if (!candidate.problem.checker) return true;
  const predicted = trials.filter(
    ({ test, outcome }) => outcome.status === "finished" && candidate.predict(test) !== undefined,
  );
  const wrong = predicted.filter(({ verdict }) => verdict === "wrong-answer");
  const isExact = ({ test, outcome }: Trial): boolean =>
    sameOutput(candidate.predict(test) as string, outcome.output);
  const chance = wrong.reduce((all, _, at) => (all * (at + 1)) / (predicted.length - at), 1);
  return wrong.length > 0 && (wrong.every(isExact) || chance <= SIGNIFICANT);
}

/** The mistake that explains the trials, if exactly one does. */
export async function namedMistake(
  candidates: Candidate[],
  trials: Trial[],
): Promise<Mistake | undefined> {
  const [mistake, other] = await explanations(candidates, trials);
  if (!mistake || other) return undefined;
  const forms = candidates.filter((candidate) => candidate.mistake === mistake);
  const consistent = await consistentWith(forms, trials);
  return consistent.some((form) => isProven(form, trials)) ? mistake : undefined;
}
