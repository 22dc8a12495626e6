import type { Text } from "../core/text.ts";

/** What went wrong in the reader's program, in its own words. */
export interface Fault {
  message: string;
  /** In the reader's own file, from 1. */
  line?: number;
  /** From 1, where a compiler gives it. */
  column?: number;
}

/** Something the runner noticed in a run that may explain a failure, here or on another judge. `Backticks` set code. */
export interface Hint {
  text: Text;
  /** In the reader's own file, from 1. */
  line?: number;
}

/** How one run on one input ended. */
export interface Outcome {
  /** `unsupported` is for a limit of the runner, which is never the program's fault. */
  status:
    | "finished"
    | "runtime-error"
    | "compile-error"
    | "time-limit"
    | "output-limit"
    | "unsupported";
  /** What it printed before it ended. */
  output: string;
  /** What a function printed. Its `output` is then the value that it returned. */
  printed?: string;
  fault?: Fault;
  hint?: Hint;
  /** It is `unsupported` because it ran out of time while the runner was at its slowest. */
  isLate?: boolean;
  /** How long it took. */
  ms?: number;
}

/** A judge multiplies the contest's time limit and then adds seconds, for a slower language. */
export interface TimeAllowance {
  times: number;
  plusSeconds: number;
}

/** One program, ready to run. */
export interface Runner {
  /** Absent when the language is unknown, as for a shell command. */
  allowance?: TimeAllowance;
  /** How many runs may be under way at once. */
  concurrency: number;
  /** How many times slower it is than the language's usual implementation. */
  slowdown?: number;
  /** Runs the program from a clean state. It rejects, with the signal's reason, only when stopped. */
  run(input: string, limitMs: number, signal?: AbortSignal): Promise<Outcome>;
}

export type ClosableRunner = Runner & { close(): void };

/** In characters. More than this is taken for a flood or for debugging output. */
export const OUTPUT_LIMIT = 1_000_000;

/** The longest program that is taken, in characters. */
export const SOURCE_LIMIT = 200_000;
