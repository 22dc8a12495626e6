import type { Fault, Hint, Outcome } from "../runtime/runner.ts";
import type { Advice } from "./advice/evidence.ts";
import type { Passing } from "./advice/nearest.ts";
import type { Caveats } from "./caveats.ts";
import type { Difference } from "./compare.ts";

export type Verdict = "accepted" | "wrong-answer" | Exclude<Outcome["status"], "finished">;

/** What the judge found. It is plain data. */
export interface Report extends Difference, Caveats {
  verdict: Verdict;
  /** The smallest failing input that was found, with the right output and the program's. */
  input: string | null;
  expected: string | null;
  actual: string | null;
  /** The id of the named mistake that the program agreed with throughout. */
  mistake: string | null;
  /** What the runs show when no mistake is named. For an accepted program, warnings. */
  advice: Advice[];
  passing?: Passing;
  fault?: Fault;
  hint?: Hint;
  /** Tests passed before the first failure, and how many there are. */
  passed: number;
  total: number;
  /** The cells in the first failing input, and in `input`. */
  cells?: { found: number; shrunk: number };
  /** The time allowed for one run. */
  limitMs: number;
  /** The longest run of an accepted program. */
  slowestMs?: number;
  seed: number;
}

export interface Progress {
  phase: "testing" | "shrinking" | "diagnosing" | "advising";
  /** While testing, tests passed. In the other phases, runs made. */
  done: number;
  total?: number;
}

export const tokensOf = (text: string): string[] => text.match(/\S+/g) ?? [];

/** The lines that are not blank. */
export const linesOf = (text: string): string[] => text.split("\n").filter((line) => line.trim());

/** Outputs are compared by tokens: spaces and line breaks do not count. */
export function sameOutput(expected: string, actual: string): boolean {
  return tokensOf(expected).join(" ") === tokensOf(actual).join(" ");
}
