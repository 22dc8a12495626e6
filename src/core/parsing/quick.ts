import { type Cells, isRange } from "../format.ts";
import { holdsCharacters } from "../sizes.ts";

const [SPACE, MINUS, ZERO] = [32, 45, 48];

/**
 * Reads a faultless row of numbers without cutting it into strings, which is most of the cost of a
 * million cells. It gives nothing for any other row, which is then read with care.
 */
export function quickReader(
  cells: Cells,
): ((plain: string, length: number) => number[] | undefined) | undefined {
  if (holdsCharacters(cells)) return undefined;
  const listed = isRange(cells)
    ? undefined
    : cells.filter((kind) => !kind.outsideContest).map((kind) => Number(kind.value));
  const { min, max } = isRange(cells)
    ? cells
    : { min: Math.min(...(listed ?? [])), max: Math.max(...(listed ?? [])) };
  const withGaps = listed && listed.length <= max - min ? new Set(listed) : undefined;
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
