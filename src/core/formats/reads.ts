// An input as a program reads it. Starters are written from this, and know no part.
import type { FormatParts } from "./parts.ts";
import type { DeclaredCells, Scalar, Size } from "./values.ts";

export interface Named {
  /** In the parsed input. */
  key: string;
  /** The same, as every language accepts it. */
  name: string;
}

export interface Variable extends Named {
  type: Scalar;
}

/** How often something is read: `count` times, up to the line `until`, or else to the end of the input. */
export interface Repeat {
  count?: string;
  until?: string;
}

/** One part of the input. A size is an expression, and is left out if it is free. */
export type Read =
  | { kind: "numbers"; values: Variable[] }
  | ({ kind: "list"; columns?: string; mayBeEmpty: boolean } & Variable)
  | ({ kind: "grid"; rows?: string; columns?: string } & Variable)
  | ({ kind: "box"; layers: string; rows: string; columns: string } & Variable)
  | ({ kind: "rows"; values: Variable[] } & Named & Repeat)
  | ({ kind: "text" } & Named)
  | ({ kind: "lines" } & Named & Repeat)
  | ({ kind: "commands"; commands: Record<string, Variable[]> } & Named & Repeat)
  | ({ kind: "cases"; reads: Read[] } & Named & Repeat);

/** How starter programs spell a format's names, sizes and types. */
export interface StarterTerms {
  named(key: string): Named;
  size(size: Size): string | undefined;
  /** With the narrowest type that holds the cells. */
  variable(key: string, cells: DeclaredCells): Variable;
  /** The values on an item's line. */
  columns(values: Record<string, DeclaredCells>): Variable[];
  repeated(key: string, shape: { count: Size; until?: string }): Named & Repeat;
  mayBeZero(size: Size): boolean;
  /** The reads of a format inside this one. */
  reads(format: FormatParts): Read[];
}
