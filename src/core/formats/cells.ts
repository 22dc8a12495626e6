import type { Random } from "../random.ts";
import { evaluate } from "./expression.ts";
import {
  type CellKind,
  type Cells,
  type DeclaredCells,
  type Fields,
  isRange,
  isTyped,
  type Value,
} from "./values.ts";

/** Cells with their limits computed. A limit that needs an unknown number is that of an `int`. */
export function within(cells: DeclaredCells, numbers: Fields = {}): Cells {
  if (!("min" in cells)) return cells;
  const max = evaluate(cells.max, numbers);
  return { min: evaluate(cells.min, numbers) || 0, max: Number.isNaN(max) ? 2 ** 31 - 1 : max };
}

/** The listed kinds of cell. Other cells have none. */
export function kindsOf(cells: DeclaredCells): readonly CellKind[] {
  return Array.isArray(cells) ? cells : [];
}

/** The listed values that the contest gives. */
export function legalValues(cells: Cells): Value[] {
  return kindsOf(cells).flatMap((kind) => (kind.outsideContest ? [] : kind.value));
}

export function holdsCharacters(cells: Cells): boolean {
  return typeof kindsOf(cells)[0]?.value === "string";
}

/** The most characters that one cell takes to write. */
export function cellWidth(cells: Cells): number {
  if (isTyped(cells)) return cells.width;
  const values = isRange(cells) ? [cells.min, cells.max] : cells.map((kind) => kind.value);
  return Math.max(...values.map((value) => [...String(value)].length));
}

/** The value itself, or the nearest that a range allows. */
export function fitted<V extends Value>(value: V, cells: Cells): V {
  return isRange(cells) ? (Math.min(cells.max, Math.max(cells.min, value as number)) as V) : value;
}

/** What an empty cell holds: the first kind, or the number nearest to 0. */
export function blankOf(cells: Cells): Value {
  return isTyped(cells) ? cells.blank : fitted(kindsOf(cells)[0]?.value ?? 0, cells);
}

/** A row cropped or padded to this length, and brought within range. It may hold a million cells. */
export function resizedRow(
  old: Value[],
  length: number,
  cells: Cells,
  blank = blankOf(cells),
): Value[] {
  const row = old.slice(0, length);
  while (row.length < length) row.push(blank);
  if (isRange(cells)) for (let at = 0; at < length; at++) row[at] = fitted(row[at], cells);
  return row;
}

export function printRow(row: Value[], cells: Cells): string {
  const { print } = cells as { print?(value: Value): string };
  return (print ? row.map(print) : row).join(holdsCharacters(cells) ? "" : " ");
}

export function randomRow(length: number, cells: Cells, random: Random): Value[] {
  const legal = legalValues(cells);
  return Array.from({ length }, () => {
    if (isRange(cells)) return random.integer(cells.min, cells.max);
    return isTyped(cells) ? cells.random(random) : random.pick(legal);
  });
}

/** The input with one cell changed. A list is row 0. */
export function setCell<Input>(
  input: Input,
  partName: string,
  row: number,
  column: number,
  value: Value,
): Input {
  const cells = (input as Fields)[partName] as Value[] | Value[][];
  const changed = (line: Value[]): Value[] => line.map((old, at) => (at === column ? value : old));
  return {
    ...input,
    [partName]: Array.isArray(cells[0])
      ? (cells as Value[][]).map((line, at) => (at === row ? changed(line) : line))
      : changed(cells as Value[]),
  };
}
