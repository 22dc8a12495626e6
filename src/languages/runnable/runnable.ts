import type { PageLanguage } from "../page.ts";
import type { Literal } from "./literal.ts";

/** What a parameter takes. `written` is the type as the source has it. */
export type ValueType = { written: string } & (
  | { kind: "any" | "decimal" | "boolean" | "string" | "character" | "tree" | "linked" }
  | { kind: "integer"; bits: number }
  | { kind: "list"; of: ValueType }
);

export interface Parameter {
  name: string;
  type: ValueType;
}

/** The function that Programmers or LeetCode would call. */
export interface Callable {
  name: string;
  /** Its class, if it is a method. */
  owner?: string;
  parameters: Parameter[];
  /** It returns nothing, so its result is the argument that it changes. */
  isVoid: boolean;
  /** It returns a tree or a linked list, so `null` is shown as `[]`. */
  returnsNode?: boolean;
  /** Nothing marks it as a solution, so only a fence that says `run` calls it. */
  isGuess?: boolean;
}

export interface Call {
  callable: Callable;
  values: Literal[];
  /** The index of the argument to print in place of the returned value. */
  changed?: number;
}

/** What a program was reading when its input ended. A `token` is one more value on the same line. */
export type Awaited = "line" | "number" | "word" | "token";

/**
 * How a language's code in a note is recognised and run. It works on the text alone, so the build
 * needs no compiler, and code with an error still has a shape. It is a value apart from the
 * language's own, which every note with a listing loads. `code` is always the result of `mask`.
 */
export interface Runnable {
  language: PageLanguage;
  /** The source with the insides of its comments and strings turned to spaces. */
  mask(source: string): string;
  /** Matches a line that reads the standard input, and `readsValue` one that takes a value from it. */
  opensInput: RegExp;
  readsValue: RegExp;
  /** Whether running the code as it stands does something that a reader can see. */
  isProgram(code: string): boolean;
  /** False for an excerpt, such as one that uses a name which it never defines. */
  isSelfContained(code: string, source: string): boolean;
  callableIn(code: string, source: string): Callable | undefined;
  /** Code to append, which makes the call and prints `RESULT_MARK` and then the result as JSON. */
  driver(call: Call, code: string): string;
  /** What the program lacked, if this error on this line means that the input ran out. */
  awaited(error: string, line: string): Awaited | undefined;
}

/** Parts what a function printed from what it returned: ASCII's record separator. */
export const RESULT_MARK = 30;
