import type { Adds } from "./formats/handler.ts";
import { type FormatParts, handlersOf, type Part } from "./formats/parts.ts";
import type { Fields, Rule } from "./formats/values.ts";
import type { Answer } from "./problem.ts";

export { grid } from "./formats/grid.ts";
export { list } from "./formats/list.ts";
export { numbers } from "./formats/numbers.ts";
export * from "./formats/values.ts";
export type { FormatParts, Part };

/** A part that remembers, in its type alone, what it adds to the parsed input. */
export type TypedPart<Added> = Part & Adds<Added>;

/**
 * An input format, declared once. Parsing, printing, messages, the cell editor and shrinking all
 * come from it, so a solver never sees text.
 */
export interface Format<Input = Fields> extends FormatParts {
  rules: readonly Rule<Input>[];
  /** Present if the problem is posed as a function, whose arguments the parts are. */
  call?: FunctionName;
  /** Stands in for `printAnswer`. */
  printAnswer?(answer: Answer): string;
  /** True of `plainText`. */
  isPlain?: boolean;
}

type Returned = "int" | "long" | "double" | "boolean" | "string";

export interface FunctionName {
  name: string;
  returns: `${Returned}${"" | "[]" | "[][]"}`;
  /** Each parameter's type, by its name. Only `plainText` needs them, since parts give their own. */
  parameters?: Record<string, `${Returned}${"" | "[]" | "[][]" | "[][][]"}`>;
}

type Joined<Parts> = Parts extends readonly [TypedPart<infer First>, ...infer Rest]
  ? First & Joined<Rest>
  : unknown;
export type Parsed<Parts> = { [Key in keyof Joined<Parts>]: Joined<Parts>[Key] };

/** The type of what a format parses to. */
export type InputOf<F> = F extends Format<infer Input> ? Input : never;

/** Declares a format from its parts, top to bottom. */
export function defineFormat<const Parts extends readonly TypedPart<unknown>[]>(
  parts: Parts,
  rules: readonly Rule<Parsed<Parts>>[] = [],
): Format<Parsed<Parts>> {
  const implied = handlersOf({ parts }).flatMap((part) => part.rules ?? []) as Rule<
    Parsed<Parts>
  >[];
  return { parts, rules: [...implied, ...rules] };
}
