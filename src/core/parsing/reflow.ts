import { cellWidth } from "../formats/cells.ts";
import { evaluate } from "../formats/expression.ts";
import type { PartHandler } from "../formats/handler.ts";
import { isRange } from "../formats/values.ts";
import { type Row, wholeNumber } from "./reader.ts";

/**
 * Puts back the line breaks of an input that has lost them, as in a chat or a flat literal. The
 * count of values must fit exactly, so that a short row beside a long one stays an error.
 */
export function reflow(parts: PartHandler[], rows: readonly Row[]): Row[] | undefined {
  const last = rows[rows.length - 1];
  const hasOwnLine = rows[0].tokens.length === Object.keys(parts[0].fields).length;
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
  for (const { fields, axes, table, sequence } of parts) {
    const names = Object.keys(fields);
    for (const [place, name] of names.entries()) numbers[name] = wholeNumber(tokens[next + place]);
    // A part with no axes is one line of its named numbers.
    const lengths = axes.map(({ size }) => (isRange(size) ? 0 : evaluate(size, numbers)));
    const [width = names.length, ...outer] = sequence
      ? [Object.keys(sequence.columns ?? {}).length, lengths[0]]
      : lengths.reverse();
    const height = outer.reduce((product, length) => product * length, 1);
    if (!(width > 0 && height > 0 && height <= tokens.length)) return;
    const isPacked = table && cellWidth(table.cells) === 1 && tokens[next]?.length === width;
    for (let row = 0; row < height; row++) {
      const start = next;
      next += isPacked ? 1 : width;
      result.push({
        line: lines[start],
        tokens: tokens.slice(start, next),
        literal: 0,
        nested: false,
      });
    }
  }
  return next === tokens.length ? result : undefined;
}
