import type { Language } from "../../core/text.ts";
import type { ClosableRunner, Fault, Hint } from "../runner.ts";
import type { SourceText } from "./source.ts";
import type { SystemTool } from "./system-tool.ts";

/** How one run of a native program on one input ended. */
export interface ProcessResult {
  status: "finished" | "crashed" | "timed-out" | "flooded";
  stdout: string;
  stderr: string;
  /** The exit code or the signal of a process that crashed. */
  exit?: number | string;
}

interface ProcessLimits {
  timeoutMs: number;
  outputBytes: number;
}

/** Runs a program on one input at a time, each from a clean state. */
export interface Lane {
  run(input: string, limits: ProcessLimits, signal?: AbortSignal): Promise<ProcessResult>;
  close(): void;
}

/** A process to start. */
export interface Launch {
  command: readonly string[];
  /** Added to the environment. */
  env?: NodeJS.ProcessEnv;
}

/** How a program ended that ran on the terminal's own streams. */
export interface Exit {
  code: number;
  /** What the program could not print itself, such as a compile error. */
  message?: string;
}

/** Puri's own implementation of a language, which needs nothing installed. */
export interface BuiltinRuntime {
  /** Said when it is used because the language's own tools are missing. */
  standsIn: Record<Language, string>;
  open(source: SourceText, locale: Language): Promise<ClosableRunner>;
  /** Runs the program once, on this process's own streams. */
  run(source: SourceText, locale: Language): Promise<Exit>;
}

/** A program, and the empty folder to compile it into. */
export interface Build {
  source: SourceText;
  out: string;
}

/** How a language's programs are compiled and run as processes. */
export interface Toolchain {
  /** What must be installed, if Node is not enough. */
  tool?: SystemTool;
  builtin?: BuiltinRuntime;
  /** Names the installed version. Throws a `MissingToolchain` when there is none. */
  version(): string;
  /** The endings of the files that a program may use. A change to one beside it rebuilds it. */
  extensions: readonly string[];
  /** The folders of the toolchain's own code. A change in one rebuilds every program. */
  folders: readonly string[];
  /** A correct program. If it does not compile, the toolchain is broken. */
  probe: string;
  /** Compiles into the empty folder `out`. Call it through `compileInto`. */
  compile(source: SourceText, out: string): Promise<void>;
  /** The same for several programs, where that is faster than one by one. Throws if any fails. */
  compileAll?(builds: readonly Build[]): Promise<void>;
  /** A way to run what `compile` made of the source at `path`. */
  open(path: string, out: string, args: readonly string[]): Lane;
  /** The process that runs the same once, on whatever streams it is given. */
  launch(path: string, out: string): Launch;
  /** Finds the cause of a crash, and its line in the source, in what the program printed. */
  explain?(stderr: string, path: string): Fault | undefined;
  /** What a run suggests, whether or not the program crashed. */
  hint?(run: ProcessResult, source: SourceText): Hint | undefined;
  /** Like `explain`, for a language whose crashes print nothing. It is slow, so it is for one input. */
  traceCrash?(source: SourceText, input: string): Promise<Fault | undefined>;
}

/** The toolchain failed, and the program is not to blame. */
export class ToolchainError extends Error {}

/** The message says what to install. */
export class MissingToolchain extends ToolchainError {}

/** The message is the compiler's own, and names places as `file:line`. */
export class CompileError extends Error {}
