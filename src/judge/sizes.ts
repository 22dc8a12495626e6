import type { Format } from "../core/format.ts";
import { fitted } from "../core/formats/cells.ts";
import { cellsAt, hasRoom, type Sizes, sizeRanges } from "../core/formats/measure.ts";
import { seeded } from "../core/random.ts";
import { fieldsOf } from "../core/sizes.ts";

/** With many sizes there are too many combinations, so only this many are kept. */
const MOST_COMBINATIONS = 1000;

/** Every way to give each size one of the values that `valuesOf` offers, fewest cells first. */
export function sizesFrom(
  format: Format,
  valuesOf: (min: number, max: number) => number[],
): Sizes[] {
  let all: Sizes[] = [{}];
  for (const [name, least, most] of sizeRanges(format)) {
    all = all.flatMap((sizes) => {
      // One size may limit another.
      const range = fieldsOf(format, sizes)[name] ?? { min: least, max: most };
      const values = valuesOf(range.min, range.max).map((value) => fitted(value, range));
      if (range.min > range.max) return [];
      return [...new Set(values)].map((value) => ({ ...sizes, [name]: value }));
    });
    if (all.length > MOST_COMBINATIONS) {
      const between = seeded(1).shuffled(all.slice(1, -1)).slice(0, MOST_COMBINATIONS);
      all = [all[0], ...between, all[all.length - 1]];
    }
  }
  return all
    .filter((sizes) => hasRoom(format, sizes))
    .map((sizes) => ({ sizes, cells: cellsAt(format, sizes) }))
    .sort((a, b) => a.cells - b.cells)
    .map(({ sizes }) => sizes);
}

/** The sizes up to `reach` above the least, fewest cells first. */
export function smallSizes(format: Format, reach: number): Sizes[] {
  return sizesFrom(format, (min) => Array.from({ length: reach + 1 }, (_, more) => min + more));
}
