import { holdsCharacters, legalValues } from "../formats/cells.ts";
import { type Cells, isRange, isTyped } from "../formats/values.ts";

const [SPACE, MINUS, ZERO] = [32, 45, 48];

/**
 * Reads a valid row of numbers without splitting it into strings, which is most of the cost of a
 * million cells. Any other row gives undefined, and goes to the slower reader that reports errors.
 */
export function quickReader(
  cells: Cells,
): ((plain: string, length: number) => number[] | undefined) | undefined {
  if (holdsCharacters(cells) || isTyped(cells)) return undefined;
  const listed = legalValues(cells).map(Number);
  const { min, max } = isRange(cells)
    ? cells
    : { min: Math.min(...listed), max: Math.max(...listed) };
  const withGaps = !isRange(cells) && listed.length <= max - min ? new Set(listed) : undefined;
  return (plain, length) => {
    const values: number[] = [];
    for (let at = 0; at < plain.length; at++) {
      if (plain.charCodeAt(at) === SPACE) continue;
      const isNegative = plain.charCodeAt(at) === MINUS;
      if (isNegative) at++;
      const start = at;
      let value = 0;
      for (; at < plain.length && plain.charCodeAt(at) >= ZERO; at++) {
        value = value * 10 + (plain.charCodeAt(at) - ZERO);
      }
      if (at === start || (at < plain.length && plain.charCodeAt(at) !== SPACE)) return undefined;
      if (isNegative && value > 0) value = -value;
      if (value < min || value > max || withGaps?.has(value) === false) return undefined;
      values.push(value);
    }
    return values.length === length ? values : undefined;
  };
}
