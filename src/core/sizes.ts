import {
  type Cells,
  type Format,
  isRange,
  type NumberField,
  type Part,
  type Size,
} from "./format.ts";

/** A format whose input type does not matter to the code that looks at it. */
export type Layout = Pick<Format, "parts">;

/** Every named number of a format, in the order written. */
export function fieldsOf({ parts }: Layout): Record<string, NumberField> {
  return Object.assign({}, ...parts.map((part) => part.kind === "numbers" && part.fields));
}

/** A grid's rows and columns, or a list's length. */
export function sizesOf(part: Part): Size[] {
  if (part.kind === "numbers") return [];
  return part.kind === "grid" ? [part.rows, part.columns] : [part.length];
}

export function isSize({ parts }: Layout, name: string): boolean {
  return parts.some((part) => sizesOf(part).includes(name));
}

/** The least that a named number may be: a size can go below the contest's minimum. */
export function floorOf(format: Layout, name: string): number {
  const { min } = fieldsOf(format)[name];
  return isSize(format, name) ? Math.min(min, 1) : min;
}

export function holdsCharacters(cells: Cells): boolean {
  return !isRange(cells) && typeof cells[0].value === "string";
}

/** The most characters that one cell takes to write. */
export function cellWidth(cells: Cells): number {
  const values = isRange(cells) ? [cells.min, cells.max] : cells.map((kind) => kind.value);
  return Math.max(...values.map((value) => [...String(value)].length));
}
