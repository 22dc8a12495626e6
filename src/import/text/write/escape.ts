import { withoutHighlights } from "./highlight.ts";

/** The characters next to a text, and the constructs that contain it. */
export interface TextPosition {
  before: string;
  after: string;
  isInLabel: boolean;
  isInCell: boolean;
  isInHeading: boolean;
}

const SIGN = /[\\`*_~$<&[\]!|#{]|:(?=\/\/)|(?<=www)\./gi;
const LINE_START = /^(?:#{1,6}(?= |$)|>|:::|[-+](?= |$)|[-=:|][-=:| ]*$|\[(?=[ x]\] |.*\]:))/i;
const WORD = /[\p{L}\p{N}]/u;

/**
 * Escapes only what the site would take for Markdown or MDX, so that `dp[i][j]`, `max_sum`, `a * b` and
 * `3~8` stay as typed. This counts on the note having no link definitions.
 */
export function escaped(text: string, place: TextPosition): string {
  // A link's words may hold brackets in pairs, as in "[BOJ 1000] A+B".
  const hasLoneBracket =
    place.isInLabel &&
    (place.before !== "[" || /[[\]]/.test(text.replace(/\[(?!\^)[^[\]]*\](?!\()/g, "")));
  const signed = text.replace(SIGN, (sign: string, at: number) => {
    const before = text[at - 1] ?? place.before.slice(-1);
    const after = text[at + 1] ?? place.after.slice(0, 1);
    const isLast = at === text.length - 1;
    // An entity, because it stays harmless even if a backslash before it were lost.
    if (sign === "<")
      return isLast ||
        /[\p{ID_Start}$_/!?>]/u.test(after) ||
        (at === 0 && /^$|[\n>]$/.test(place.before)) ||
        /^<[^\s<>]*@/.test(text.slice(at, at + 80))
        ? "&lt;"
        : sign;
    const isNeeded = {
      "\\": isLast || /[!-/:-@[-`{-~]/.test(after),
      "*": before !== " " || after !== " ",
      _: !(at > 0 && !isLast && WORD.test(before) && WORD.test(after)),
      "~": before === "~" || after === "~",
      "&": /^&(#?\w+;|#?\w*$)/.test(text.slice(at, at + 40)) && (!isLast || after !== " "),
      "[": hasLoneBracket || after === "^" || (at === 0 && before === "]"),
      "]": hasLoneBracket || after === "(",
      "!": after === "[" && isLast,
      "|": place.isInCell,
      "#": place.isInHeading && isLast,
      ":": !place.isInLabel,
      ".": !place.isInLabel,
    }[sign];
    return (isNeeded ?? true) ? `\\${sign}` : sign;
  });
  const result = withoutHighlights(signed, place.before, place.after);
  if (place.before.endsWith("]")) return result.replace(/^[(:]/, "\\$&");
  if (!/^$|\n$/.test(place.before) || place.isInCell) return result;
  if (/^(import|export) /.test(result)) return `&#${result.charCodeAt(0)};${result.slice(1)}`;
  return LINE_START.test(result) || (result.startsWith("[") && !result.includes("]"))
    ? `\\${result}`
    : result.replace(/^(\d{1,9})([.)])(?= |$)/, "$1\\$2");
}
