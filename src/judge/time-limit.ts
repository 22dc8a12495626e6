import type { Problem } from "../core/problem.ts";
import type { Runner, TimeAllowance } from "../runtime/runner.ts";

/** A program in an unknown language gets what judges give the slowest ones. */
const DEFAULT_ALLOWANCE: TimeAllowance = { times: 3, plusSeconds: 2 };

/** Runs are timed by the clock, so a shorter limit could go on starting up or waiting for a core. */
const LEAST_SECONDS = 0.5;

/** What `slowness` takes on a machine as fast as a judge's. */
const REFERENCE_MS = 4;
const SLOWEST = 6;

/** How many times slower than a judge's this machine is just now, and at least 1. */
export function slowness(): number {
  const cells = new Int32Array(4096);
  const times = [0, 1, 2, 3, 4].map(() => {
    const began = performance.now();
    for (let i = 0; i < 3_000_000; i++) cells[i & 4095] += cells[(i * 31) & 4095] ^ i;
    return performance.now() - began;
  });
  const median = times.sort((a, b) => a - b)[2];
  return Math.max(1, Math.min(SLOWEST, median / REFERENCE_MS));
}

export function timeLimitMs(
  problem: Pick<Problem, "limits">,
  runner: Pick<Runner, "allowance" | "slowdown">,
  machine: number,
): number {
  const { times, plusSeconds } = runner.allowance ?? DEFAULT_ALLOWANCE;
  const { limits = USUAL_LIMITS } = problem;
  const allowed = Math.max(LEAST_SECONDS, limits.seconds * times + plusSeconds);
  const seconds = allowed * (runner.slowdown ?? 1) * machine;
  return Math.ceil(seconds * 10) * 100;
}

/** For a problem that is not known, or that states no limits. Most problems allow this much. */
const USUAL_LIMITS = { seconds: 2, megabytes: 512 };
