import { FENCE, LINE_BREAK, plain } from "./clean.ts";
import type { Row } from "./reader.ts";

// A bare "input" may be data, so it needs a number or a colon.
const TITLE =
  /^\s*((예제\s*입력|입력\s*예[시제]|(sample|example) input)\s*#?\d*\s*:?|(입력|input)\s*(#?\d+\s*:?|:))\s*(복사)?\s*$/i;

/** The lines of a text, without what pasting adds: a title, a code fence, odd spaces and empty ends. */
export function exactLines(text: string): { line: number; text: string }[] {
  const lines = text
    .replace(/\p{DI}/gu, "")
    .replace(/[\p{Zs}\t]/gu, " ")
    .split(LINE_BREAK)
    .map((each, at) => ({ line: at + 1, text: each }));
  const dropFirst = (pattern: RegExp): boolean => {
    const first = lines.findIndex((each) => each.text.trim());
    const matches = first >= 0 && pattern.test(lines[first].text);
    if (matches) lines.splice(0, first + 1);
    return matches;
  };
  const last = (): number => lines.findLastIndex((each) => each.text.trim());
  dropFirst(TITLE);
  if (dropFirst(FENCE) && FENCE.test(lines[last()]?.text ?? "")) lines.splice(last());
  return lines.slice(0, last() + 1);
}

/** Rows in which punctuation is data, for a format that has words or text. */
export function exactRows(whole: string): Row[] {
  const rows: Row[] = [];
  let blanks = 0;
  for (const { line, text: written } of exactLines(whole)) {
    // Hangul that was saved in its decomposed form is longer than it looks.
    const text = written.normalize();
    const tokens = (/^[ -~]*$/.test(text) ? text : plain(text)).match(/\S+/g);
    if (tokens) rows.push({ line, text, tokens, blanks, literal: 0, nested: false });
    blanks = tokens ? 0 : blanks + 1;
  }
  return rows;
}
