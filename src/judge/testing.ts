import type { Runner } from "../runtime/runner.ts";
import type { Test } from "./reference.ts";
import type { Planned } from "./suite.ts";
import { hasTimedOut, type Trial, type Trials } from "./trials.ts";

/** Testing stops after this many inputs that the runner does not support. */
const MOST_UNSUPPORTED = 3;
/** A time-out is retried if the machine has slowed by this factor since the limit was set. */
const SLOWED = 1.3;

/**
 * Making and answering a test of more cells than this blocks the judge for long enough to be
 * mistaken for the time of a run that is under way. So such tests run one at a time.
 */
const LARGE = 100_000;

export interface Tested {
  /** The first failure that the program caused, or else the first run that hit a runner limit. */
  failure?: Trial;
  passed: number;
}

/** Runs the suite up to the first failure. `limitNow` measures the machine's speed again. */
export async function runSuite(
  suite: Planned[],
  trials: Trials,
  { concurrency }: Runner,
  limitNow: () => number,
  onPass: (passed: number) => void,
): Promise<Tested> {
  const made = new Map<Planned, Test | undefined>();
  const unsupported: Trial[] = [];
  let passed = 0;
  /** The tests that have no verdict yet. */
  function* remaining(most = Infinity): Generator<Test> {
    let done = passed + unsupported.length;
    for (const planned of suite) {
      if (planned.cells > most) return;
      if (!made.has(planned)) made.set(planned, planned.make());
      const test = made.get(planned);
      if (test && !trials.skipped.has(test.text) && done-- <= 0) yield test;
    }
  }
  const stops = (trial: Trial): boolean => {
    if (trial.verdict === "unsupported") {
      // If it ran out of time, the larger tests that follow would too.
      return unsupported.push(trial) >= MOST_UNSUPPORTED || hasTimedOut(trial);
    }
    if (trial.verdict !== "accepted") return true;
    onPass(++passed);
    return false;
  };

  for (;;) {
    let last =
      (await trials.first(remaining(LARGE), stops)) ?? (await trials.first(remaining(), stops, 1));
    if (last?.verdict === "time-limit") {
      // Parallel runs, or other work on the machine, may have caused the time-out.
      const limitMs = limitNow();
      if (concurrency > 1 || limitMs > trials.limitMs * SLOWED) {
        trials.limitMs = Math.max(trials.limitMs, limitMs);
        last = await trials.again(last);
        if (!stops(last)) continue;
      }
    }
    return { failure: last && last.verdict !== "unsupported" ? last : unsupported[0], passed };
  }
}
