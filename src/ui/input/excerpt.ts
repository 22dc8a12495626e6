/** The part of a text that its box holds. Laying out megabytes would freeze the page. */
export interface Excerpt {
  text: string;
  start: number;
  end: number;
}

/** A text up to this long is shown whole. */
export const LONG_TEXT = 30_000;
const EXCERPT_LENGTH = 20_000;
/** Layout costs more by the line than by the character. */
const EXCERPT_LINES = 300;

/** Whole lines from `line`, counted from 1, or from the last line if there are fewer. */
export function excerptAt(text: string, line: number): Excerpt {
  if (text.length <= LONG_TEXT) return { text, start: 0, end: text.length };
  let start = 0;
  for (let passed = 1; passed < line; passed++) start = text.indexOf("\n", start) + 1 || start;
  const furthest = start + EXCERPT_LENGTH;
  const lines = text.slice(start, furthest).split("\n", EXCERPT_LINES + 1);
  if (lines.length > EXCERPT_LINES)
    return { text, start, end: start + lines.slice(0, -1).join("\n").length };
  if (furthest >= text.length) return { text, start, end: text.length };
  const lastBreak = text.lastIndexOf("\n", furthest);
  // A line too long for the box is cut between two values.
  const end = lastBreak > start + EXCERPT_LENGTH / 2 ? lastBreak : text.lastIndexOf(" ", furthest);
  return { text, start, end: end > start + EXCERPT_LENGTH / 2 ? end : furthest };
}

export function isWhole({ text, start, end }: Excerpt): boolean {
  return end - start === text.length;
}

/** The excerpt after its part has been rewritten. The rest of the text is kept. */
export function rewritten({ text, start, end }: Excerpt, part: string): Excerpt {
  return { text: text.slice(0, start) + part + text.slice(end), start, end: start + part.length };
}
