import type { Problem } from "../core/problem.ts";

/** The solver folder under test. */
export interface Subject {
  path: string;
  problem: Problem;
  /** The names of the files that lie directly in it. */
  files: readonly string[];
}

export interface Check {
  /** What holds when it passes. It follows the file's name in the report. */
  name: string;
  /** It needs a compiler, so it runs only where a note uses the solver. */
  native?: boolean;
  /** The files that it runs on, once each. */
  files(subject: Subject): readonly string[];
  /** Throws an error that gives the cause and the fix. */
  run(subject: Subject, file: string): void | Promise<void>;
}
