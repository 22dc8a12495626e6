import type { Format } from "../core/format.ts";
import { piecesOf } from "../core/pieces.ts";
import { fieldsOf, isSize, sizesOf } from "../core/sizes.ts";

/** A value for each named number that is the size of a grid or a list. */
export type Sizes = Record<string, number>;

export function sizeRanges(format: Format): [name: string, min: number, max: number][] {
  return Object.entries(fieldsOf(format))
    .filter(([name]) => isSize(format, name))
    .map(([name, { min, max }]) => [name, min, max]);
}

/** The cells that an input of these sizes holds. A free size counts as its least. */
export function cellsAt(format: Format, sizes: Sizes): number {
  let cells = 0;
  for (const part of format.parts) {
    const sides = sizesOf(part).map((size) => (typeof size === "string" ? sizes[size] : size.min));
    if (sides.length > 0) cells += sides.reduce((product, side) => product * side);
  }
  return cells;
}

/** Whether each grid of these sizes can hold its unique pieces inside its ring. */
function hasRoom(format: Format, sizes: Sizes): boolean {
  return format.parts.every((part) => {
    if (part.kind !== "grid") return true;
    const [rows, columns] = sizesOf(part).map(
      (size) =>
        (typeof size === "string" ? sizes[size] : size.max) - (part.ring === undefined ? 0 : 2),
    );
    return Math.max(0, rows) * Math.max(0, columns) >= piecesOf(part).length;
  });
}

/** Every way to give each size one of the values that `valuesOf` offers, fewest cells first. */
export function sizesFrom(
  format: Format,
  valuesOf: (min: number, max: number) => number[],
): Sizes[] {
  let all: Sizes[] = [{}];
  for (const [name, min, max] of sizeRanges(format)) {
    const values = [...new Set(valuesOf(min, max))].filter((value) => value >= min && value <= max);
    all = all.flatMap((sizes) => values.map((value) => ({ ...sizes, [name]: value })));
  }
  return all
    .filter((sizes) => hasRoom(format, sizes))
    .sort((a, b) => cellsAt(format, a) - cellsAt(format, b));
}

/** The sizes up to `reach` above the least, fewest cells first. */
export function smallSizes(format: Format, reach: number): Sizes[] {
  return sizesFrom(format, (min) => Array.from({ length: reach + 1 }, (_, more) => min + more));
}
