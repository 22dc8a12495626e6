import { blankOf, kindsOf } from "./cells.ts";
import { type Cells, isRange, isTyped, type Value } from "./values.ts";

/** Values between the blank one and this one, the simplest first. */
export function simplerValues(value: Value, cells: Cells): Value[] {
  if (isTyped(cells)) return cells.simpler(value);
  if (isRange(cells)) return toward(BigInt(blankOf(cells)), BigInt(value)).map(Number);
  const kinds = kindsOf(cells).map((kind) => kind.value);
  return kinds.slice(0, kinds.indexOf(value));
}

/** The smallest step is this fraction of the distance, so a huge value is not worn down by ones. */
const FRACTIONS = [2n, 4n, 8n, 16n, 64n, 256n, 1024n];

/** The target, and then whole numbers ever nearer to the value: a binary search, one step at a time. */
export function toward(target: bigint, value: bigint): bigint[] {
  const gap = value - target;
  const away = gap < 0n ? -1n : 1n;
  const steps = [gap, gap - gap / 64n, ...FRACTIONS.map((part) => gap / part || away)];
  return gap === 0n ? [] : [...new Set(steps)].map((step) => value - step);
}

/** A string without each half, then each quarter, and so on down to each character. */
export function* shortened(text: string): Generator<string> {
  const characters = [...text];
  for (let count = characters.length >> 1; count > 0; count >>= 1) {
    for (let start = 0; start < characters.length; start += count) {
      yield characters.toSpliced(start, count).join("");
    }
  }
}
