import type { Read } from "../../core/formats/reads.ts";
import type { Signature } from "../function/signature.ts";

export type { Named, Read, Repeat, Variable } from "../../core/formats/reads.ts";
export type { Scalar } from "../../core/formats/values.ts";

/** What a program prints, for one case if there are several. */
export interface AnswerShape {
  type: "int" | "long" | "double" | "string";
  /** The variables, one for each line. */
  names: string[];
  /** If so, the one variable is a list, and this goes between its items: a space or an escaped line break. */
  separator?: " " | "\\n";
}

/** All that a language needs to write a starter. */
export interface Outline {
  reads: Read[];
  answer: AnswerShape;
  /** The comment that marks the reader's place. */
  prompt: string;
  /** Present if the starter is a function. */
  signature?: Signature;
}

export const indented = (lines: string[], spaces: number): string[] =>
  lines.map((line) => line && " ".repeat(spaces) + line);

/** Writes blocks in braces, for a language that indents by this many spaces. */
export const bracing =
  (spaces: number) =>
  (head: string, body: string[], end = "}"): string[] => [
    `${head} {`,
    ...indented(body, spaces),
    end,
  ];

/** The reads, and those inside their cases. */
export const everyRead = (reads: Read[]): Read[] =>
  reads.flatMap((read) => (read.kind === "cases" ? [read, ...everyRead(read.reads)] : read));

export const isOneLine = ({ kind }: Read): boolean => /^(numbers|list|text)$/.test(kind);

/** Whether a loop must look at a case's first line and leave it, since no one statement can take it. */
export const looksAhead = (read: Read): boolean =>
  read.kind === "cases" && !read.count && !isOneLine(read.reads[0]);

/**
 * The statements of each read, and then those that answer. With cases, the answer goes inside their
 * loop, so `write` is handed it.
 */
export function thenAnswer(
  reads: Read[],
  answer: string[],
  write: (read: Read, at: number, answer: string[]) => string[],
): string[] {
  const looped = reads.findLast(({ kind }) => kind === "cases");
  const statements = reads.flatMap((read, at) => write(read, at, read === looped ? answer : []));
  return looped ? statements : [...statements, ...answer];
}

const TAKEN_TYPE = /^(.|String|Integer|Long|Double|List|ArrayList|Main|System|Object|Character)$/;

/** The name of a row's type: `Item` for `items`. */
export function rowType(name: string): string {
  const capital = name[0].toUpperCase() + name.slice(1).replace(/_+$/, "");
  const one = capital.replace(/ies$/, "y").replace(/(?<!s)s$/, "");
  return one === capital || TAKEN_TYPE.test(one) ? `${capital}Row` : one;
}
