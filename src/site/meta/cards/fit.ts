import { graphemes } from "./graphemes.ts";

/** The width of a text, in ems. */
export type Measure = (text: string) => number;

export interface Fitted {
  lines: string[];
  size: number;
}

export const LEADING = 1.22;
/** No card has room for more, and measuring a whole paragraph would be wasted. */
const MOST_LETTERS = 300;

/** The text, or its start and an ellipsis, within `room` ems. */
export function shorten(text: string, room: number, measure: Measure): string {
  const letters = graphemes(text).slice(0, MOST_LETTERS);
  if (letters.join("") === text && measure(text) <= room) return text;
  const count = longestStart(letters, (start) => measure(`${start.trimEnd()}…`) <= room);
  return `${letters.slice(0, count).join("").trimEnd()}…`;
}

/** How many letters from the start still fit. */
function longestStart(letters: readonly string[], fits: (start: string) => boolean): number {
  let [low, high] = [0, letters.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(letters.slice(0, middle).join(""))) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Breaks at spaces, in Korean too, and inside a word only when it is longer than a line. */
function wrap(words: readonly string[], room: number, measure: Measure): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && measure(joined) <= room) {
      lines[lines.length - 1] = joined;
      continue;
    }
    const letters = graphemes(word);
    while (letters.length > 1 && measure(letters.join("")) > room) {
      const count = longestStart(letters, (start) => measure(start) <= room);
      lines.push(letters.splice(0, Math.max(count, 1)).join(""));
    }
    lines.push(letters.join(""));
  }
  return lines;
}

/** The text at the first of `sizes` that fits the box. At the last, what is left over is cut. */
export function fit(
  text: string,
  box: { width: number; height: number },
  sizes: readonly number[],
  measure: Measure,
): Fitted {
  const words = graphemes(text).slice(0, MOST_LETTERS).join("").split(" ").filter(Boolean);
  const rowsAt = (size: number): number => Math.floor(box.height / (size * LEADING));
  const widest = Math.max(0, ...words.map(measure));
  const size =
    sizes.find(
      (size) =>
        widest * size <= box.width && wrap(words, box.width / size, measure).length <= rowsAt(size),
    ) ?? Math.min(...sizes);
  const [room, rows] = [box.width / size, rowsAt(size)];
  const lines = wrap(words, room, measure);
  if (lines.length > rows) {
    const rest = lines.splice(Math.max(rows - 1, 0)).join(" ");
    if (rows > 0) lines.push(shorten(rest, room, measure));
  }
  return { lines, size };
}
