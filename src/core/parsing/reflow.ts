import { isRange } from "../format.ts";
import { cellWidth, type Layout, sizesOf } from "../sizes.ts";
import type { Row } from "./clean.ts";
import { wholeNumber } from "./read.ts";

/**
 * Puts back the line breaks of an input that has lost them, as in a chat or a flat literal. Nothing
 * unless the count of values fits exactly: a short row beside a long one must stay an error.
 */
export function reflow({ parts }: Layout, rows: readonly Row[]): Row[] | undefined {
  const last = rows[rows.length - 1];
  const [first] = parts;
  const hasOwnLine =
    first.kind === "numbers" && rows[0].tokens.length === Object.keys(first.fields).length;
  const isFlat = rows
    .slice(Number(hasOwnLine))
    .every(
      (row) =>
        !row.nested &&
        (row === last || (row.literal && row.literal === last.literal && row.tokens.length === 1)),
    );
  if (!isFlat) return;

  const tokens = rows.flatMap((row) => row.tokens);
  const lines = rows.flatMap((row) => row.tokens.map(() => row.line));
  const numbers: Record<string, number> = {};
  const result: Row[] = [];
  let next = 0;
  const take = (count: number): void => {
    result.push({
      line: lines[next],
      tokens: tokens.slice(next, next + count),
      literal: 0,
      nested: false,
    });
    next += count;
  };
  for (const part of parts) {
    if (part.kind === "numbers") {
      const names = Object.keys(part.fields);
      for (const [place, name] of names.entries())
        numbers[name] = wholeNumber(tokens[next + place]);
      take(names.length);
      continue;
    }
    const [width, height = 1] = sizesOf(part)
      .map((size) => (isRange(size) ? 0 : numbers[size]))
      .reverse();
    if (!(width > 0 && height > 0 && height <= tokens.length)) return;
    const isPacked = cellWidth(part.cells) === 1 && tokens[next]?.length === width;
    for (let row = 0; row < height; row++) take(isPacked ? 1 : width);
  }
  return next === tokens.length ? result : undefined;
}
