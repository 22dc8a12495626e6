// What a verdict does not prove, for a problem that its author has not fully described.
import { type Reference, type Test, testOf } from "./reference.ts";
import { writtenTests } from "./suite.ts";
import type { Trials } from "./trials.ts";

export interface Caveats {
  /** The program passed, but only within limits that are guesses. */
  withinGuess?: boolean;
  /** The input shown was generated within limits that are guesses. */
  mayBeIllegal?: boolean;
  /** Such a program also fails this sample, counted from 1, so it is wrong in any case. */
  failedSample?: number;
  /** How many tests were not run, because the reference crashed or hung on them. */
  skipped?: number;
  /** The input is plain text, so nothing was generated. */
  samplesOnly?: boolean;
}

export function isDoubtful(reference: Reference, { text }: Test): boolean {
  if (!reference.problem.guessed) return false;
  return !writtenTests(reference).some((planned) => planned.make()?.text === text);
}

/** Whether a failure on this test is in doubt, and the sample that settles it if one does. */
export async function doubtsOn(reference: Reference, trials: Trials, test: Test): Promise<Caveats> {
  if (!isDoubtful(reference, test)) return {};
  const samples = reference.problem.samples.map(({ input }) => testOf(reference, input));
  const failure = await trials.first(
    samples.filter((sample) => sample !== undefined),
    ({ verdict }) => verdict !== "accepted",
  );
  if (!failure || failure.verdict === "unsupported") return { mayBeIllegal: true };
  const failedSample = samples.findIndex((sample) => sample?.text === failure.test.text) + 1;
  return { mayBeIllegal: true, failedSample };
}
