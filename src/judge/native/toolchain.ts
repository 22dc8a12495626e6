/** How one run of a program on one input ended. */
export interface Run {
  status: "finished" | "crashed" | "timed-out";
  stdout: string;
  stderr: string;
}

export interface RunOptions {
  args: readonly string[];
  /** For each input, not for the batch. */
  timeoutMs: number;
}

/** What a language needs to say to have its programs compiled and run. */
export interface Toolchain {
  /** The endings of its source files. A change to any such file beside the entry rebuilds it. */
  extensions: readonly string[];
  /** Names the installed version. Throws a `MissingToolchain` when there is none. */
  version(): string;
  /** Compiles `entry` into the empty folder `out`. Throws a `CompileError`. */
  compile(entry: string, out: string): Promise<void>;
  /** Runs what `compile` made, once for each input, from a clean state each time. */
  run(entry: string, out: string, inputs: readonly string[], options: RunOptions): Promise<Run[]>;
}

/** The message says what to install. */
export class MissingToolchain extends Error {}

/** The message is the compiler's own. */
export class CompileError extends Error {}
