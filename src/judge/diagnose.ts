import { agrees, type Candidate, candidatesOf, consistentWith, prepareAll } from "./candidates.ts";
import { areAlike, isRightOutput } from "./compare.ts";
import { randomProbes, writtenProbes } from "./probes.ts";
import type { Reference, Test } from "./reference.ts";
import { hasTimedOut, type Trial, type Trials } from "./trials.ts";

/** Further wrong answers that a candidate must predict, if the random probes hold that many. */
const CONFIRMATIONS = 6;
/** Under a checker each run says less, so it takes this many wrong answers, and as many right ones. */
const CHECKED_CONFIRMATIONS = 16;

/**
 * The candidates whose outputs match the program's on every probe. The author's probes run first,
 * to expose a second bug, then random ones on which candidates differ or predict a wrong answer.
 */
export async function diagnose(reference: Reference, trials: Trials): Promise<Candidate[]> {
  let candidates = await consistentWith(candidatesOf(reference), trials.all);
  const rulesOutAll = (trial: Trial): boolean => {
    // A time-out ends the diagnosis, since each further one would take the whole time limit.
    candidates = candidates.filter((each) => !hasTimedOut(trial) && agrees(each, trial));
    return candidates.length === 0;
  };
  if (candidates.length === 0) return [];
  const written = writtenProbes(reference);
  await prepareAll(candidates, written);
  if (await trials.first(written, rulesOutAll)) return [];

  const { problem } = reference;
  const wanted = problem.checker
    ? { wrong: CHECKED_CONFIRMATIONS, right: CHECKED_CONFIRMATIONS }
    : { wrong: CONFIRMATIONS, right: 0 };
  const predictions = (test: Test): string[] =>
    candidates.flatMap((each) => each.predict(test) ?? []);
  for (const probe of randomProbes(reference)) {
    const isOneMistake = candidates.every(({ mistake }) => mistake === candidates[0].mistake);
    if (isOneMistake && wanted.wrong <= 0 && wanted.right <= 0) break;
    const test = await trials.answer(probe);
    if (!test) continue;
    await prepareAll(candidates, [test]);
    const outputs = predictions(test);
    const kind = outputs.every((output) => isRightOutput(problem, test, output))
      ? "right"
      : "wrong";
    const isAgreed = outputs.every((output) => areAlike(problem, test, outputs[0], output));
    if (outputs.length === 0 || (isAgreed && wanted[kind] <= 0)) continue;
    if (trials.all.some((trial) => trial.test.text === test.text)) continue;
    if (await trials.first([test], rulesOutAll)) return [];
    wanted[kind]--;
  }
  return candidates;
}
