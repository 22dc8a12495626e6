import type { LanguageSupport, StreamParser } from "@codemirror/language";
import type { TimeAllowance } from "../runtime/runner.ts";
import type { SandboxWorker } from "../runtime/sandbox/download.ts";
import type { Outline } from "./starters/outline.ts";

/**
 * All that Puri knows of one programming language. The value is safe in a browser, in Node and in
 * the build, because it imports nothing heavy and only names the code that belongs to one of them:
 *
 * | Module                               | Loaded by                            |
 * |--------------------------------------|--------------------------------------|
 * | `<id>/toolchain.ts`                  | `toolchains.ts`, in Node             |
 * | `<page.worker>/sandbox/worker.ts`    | The sandbox, as a script of its own  |
 * | `<page.worker>/sandbox/downloads.ts` | `sandbox-files.ts`, in the build     |
 */
export interface ProgrammingLanguage<Id extends string = string> {
  /** The name of its folder. Readers' drafts are stored under it, so it never changes. */
  id: Id;
  name: string;
  /** What a reader's program is called until they open their own. */
  file: string;
  /** The same, for a problem that is posed as a function. */
  functionFile: string;
  /** The endings of its files, with the dot. */
  extensions: readonly string[];
  /** Related languages that only its toolchain takes, each with the ending of its files. */
  alsoCompiles?: Readonly<Record<string, string>>;
  /** The program that runs its source file. Absent if the file must be compiled first. */
  runWith?: string;
  /** What starts a comment that runs to the end of the line. */
  comment: string;
  /** Its name in the highlighter, Shiki. */
  grammar: string;
  /** Spaces for one level in the editor. */
  indent: number;
  editorGrammar(): Promise<LanguageSupport | StreamParser<unknown>>;
  /** The lines of a program that reads an input and prints a blank answer, or of an empty function. */
  starter(outline: Outline): string[];
  allowance: TimeAllowance;
  /** What shows in the output, in a language where reading past the end is no error. */
  missingValue?: RegExp;
  /** Present if solver folders have listings in it. */
  listing?: ListingConvention;
  /** Present if it runs in the page. */
  page?: PageRuntime;
}

export interface ListingConvention {
  /** The place of its tab, from 1. */
  tab: number;
  /** The file of a solver folder that holds the whole program. */
  program: string;
  /** Without the dot. It names the language in routes, in the stored tab and on a mistake. */
  extension: string;
  /** A statement that prints plain text, needs no import, and may have another after it on its line. */
  print?(text: string): string;
}

export interface PageRuntime extends SandboxWorker {
  /** Sent with each job, for a worker that serves more than one language. */
  options?: unknown;
  /** Its downloads are so large that they begin when the language is chosen, not at its first run. */
  preloads?: boolean;
  /** How many times slower it is here than in the terminal, at worst. */
  slowdown?: number;
  /** How long a counterexample is shrunk for. */
  shrinkMs: number;
}
