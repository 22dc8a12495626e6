import type { Look } from "../look.ts";
import type { Row } from "../parsing/reader.ts";
import type { Random } from "../random.ts";
import type { Text } from "../text.ts";

/** A number, a word, or a character in grids whose rows are written as strings. */
export type Value = number | string | bigint;

export type Field = Value | Field[] | Fields;

/** A parsed input as the engine sees it, whatever the problem. */
export type Fields = { [name: string]: Field };

export interface Range {
  min: number;
  max: number;
}

/**
 * One named number. Above `max` it is refused. Below `min` it is refused too, unless it is the size
 * of a grid or list and at least 1: that input is solved with a warning.
 */
export interface NumberField extends Range {
  /** A short noun, as in "rows". */
  label: Text;
}

/** The limits of a whole number. Each may be computed from earlier numbers, as in "N - 1". */
export interface Bounds {
  min: number | string;
  max: number | string;
}

/** What a program reads a value as. `long` does not fit in 32 bits, and a solver gets a `bigint` as one. */
export type Scalar = "int" | "long" | "bigint" | "double" | "char" | "string";

/** Values other than whole numbers. A type brings its own code, so a page loads only those it uses. */
export interface ValueType<V extends Value = Value> {
  scalar: Scalar;
  /** The value that a token says, if it is allowed. */
  read(token: string): V | undefined;
  print?(value: V): string;
  /** What is allowed, as a noun phrase. The Korean ends in a vowel. */
  allowed: Text;
  /** Every value, if they are few. */
  choices?: readonly V[];
  blank: V;
  /** The most characters that one takes to write. */
  width: number;
  random(random: Random): V;
  /** Values that are easier to read, the simplest first. */
  simpler(value: V): V[];
  /** Stands in for the usual splitting of a text, which would take its punctuation for syntax. */
  split?(text: string): Row[];
}

/** A named number, or a column of rows. Its `label` is a short noun, and else its name is used. */
export type Column = (Bounds | ValueType) & { label?: Text };

export type Columns = Record<string, Column>;

/** What columns parse to. */
export type ValuesOf<Declared> = {
  -readonly [Name in keyof Declared]: Declared[Name] extends { blank: infer V } ? V : number;
};

/** Computed from earlier numbers, as "N" or "N - 1", or a range when the text decides (a free size). */
export type Size = string | Range;

/** A value that a cell may hold, and how the editor draws it. */
export interface CellKind<V extends Value = Value> {
  value: V;
  look: Look;
  /** The contest never gives it, yet it can be computed: solved with a warning, and no brush. */
  outsideContest?: boolean;
  /** A grid holds exactly one. The editor moves it, and never copies or erases it. */
  unique?: boolean;
}

/** What cells may hold: listed kinds, the first of which is the blank one, a whole number, or a type. */
export type Cells<V extends Value = Value> = readonly CellKind<V>[] | Range | ValueType<V>;

/** Cells as an author declares them. `within` turns them into `Cells`. */
export type DeclaredCells<V extends Value = Value> = Cells<V> | Bounds;

/** A condition on the whole input, beyond sizes and cell values. */
export interface Rule<Input> {
  /** What is wrong and how to fix it, in this input's numbers; nothing when the rule holds. */
  broken(input: Input): Text | undefined;
  /** There is no answer without it. Breaking any other rule only gives a warning. */
  required?: boolean;
  /** Makes the rule hold again after the editor has set the number named `changed`, which it keeps. */
  repair?(input: Input, changed: string): Input;
  /** @deprecated The released name of `repair`. */
  mend?(input: Input, changed: string): Input;
}

export function isRange(value: Cells | Size): value is Range {
  return typeof value === "object" && "min" in value;
}

export function isTyped(cells: DeclaredCells): cells is ValueType {
  return "read" in cells;
}
