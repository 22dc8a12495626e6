import { cellWidth, kindsOf } from "../formats/cells.ts";
import type { PartHandler } from "../formats/handler.ts";
import { unbalanced } from "./messages.ts";
import type { Row } from "./reader.ts";

export const LINE_BREAK = /\r\n|[\r\n\u2028\u2029]/;
export const FENCE = /^\s*(```+|~~~+)\s*([a-z][\w+#-]*)?\s*$/i;
const DECLARATION =
  /^\s*(\p{L}[^=]{0,80}=\s*)?(new \w+\s*(\[\d*\]\s*)+|[a-z]+\.\w+(?=\())?(?=[[{(]|$)/u;
const ONE_NUMBER = /^(\w+ )?[a-z] *= *(?=\d+;?$)/i;
const LABEL = /^.{0,12}(input|입력) ?#?\d* ?: *(?=[\d[{])/i;
const WORD = /(^|\W)[a-z]{2}|(?![a-z])\p{L}/iu;
// A title may open with a problem's number, which is longer than a size.
const DATA = /^\s*([[{(]+\s*["'\d[{(-]|-?\d+[\s,]+-?\d|\d\d?\s)/;
const TITLE = /input|sample|example|test|case|예제|예시|입력|테스트|\p{L}.{0,9}:\s*$/iu;

/** Look-alikes become ASCII. NFKC is no use here, as it would also turn ² into 2. */
export function plain(line: string): string {
  return line
    .replace(/[\u2800\u3164]/g, " ")
    .replace(/\p{DI}/gu, "")
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/[\u2010-\u2014\u2212\ufe63]/g, "-")
    .replace(/[‘’“”]/g, '"');
}

/** The commas of a line that lie inside a number, as in 1,024, judged by what separates its other numbers. */
function innerComma(line: string): string {
  if (/\d\s+-?\d/.test(line)) return ",\\d";
  return /\d,\s+-?\d/.test(line) ? ",\\d{3}" : ",0\\d\\d";
}

/** Its tokens are split only if asked for: a large input is read straight from its lines. */
class PlainRow implements Row {
  line: number;
  plain: string;
  literal = 0;
  nested = false;
  constructor(line: number, plain: string) {
    this.line = line;
    this.plain = plain;
  }
  get tokens(): string[] {
    return this.plain.trim().split(/ +/);
  }
}

/** The rows of data in a text as people paste it. Lazy, so that a bad first line costs nothing. */
export function* rowsOf(parts: PartHandler[], text: string): Generator<Row> {
  const cells = parts.flatMap((part) => (part.table ? [part.table.cells] : []));
  const symbols = cells
    .flatMap(kindsOf)
    .map((kind) => kind.value)
    .join("");
  const isPacked = cells.some((kinds) => cellWidth(kinds) === 1);
  // Punctuation that a cell may hold is data.
  const marks = [..."[]{}(),;|\"'`"].filter((mark) => !symbols.includes(mark)).join("");
  const escaped = marks.replace("]", "\\]");
  const isTitle = (line: string): boolean => {
    if ([...line].every((char) => `${symbols}${marks} `.includes(char))) return false;
    if (/^\s*([-=*_#])\1{2,}\s*$/.test(line)) return true;
    // With no line of sizes to check against, a mistyped first row must not pass for a title.
    return !DATA.test(line) && (parts[0].table ? TITLE : WORD).test(line);
  };

  let line = 0;
  let depth = 0;
  let literals = 0;
  let opened = 0;
  let hasData = false;
  let row: Row | undefined;
  for (let content of text.split(LINE_BREAK)) {
    line++;
    if (!content) continue;
    if (!depth && /^[-\d ]+$/.test(content) && /\d/.test(content)) {
      hasData = true;
      yield new PlainRow(line, content);
      continue;
    }
    content = plain(content).trim();
    // Phones and word processors turn three dots into one character.
    if (symbols.includes(".")) content = content.replaceAll("…", "...");
    if (FENCE.test(content)) continue;
    if (!hasData) content = content.replace(LABEL, "");
    if (!symbols.includes("/")) content = content.replace(/(^|\s)\/\/.*/, "");
    if (!depth && !symbols.includes("="))
      content = content.replace(DECLARATION, "").replace(ONE_NUMBER, "");
    if (!hasData && !depth && isTitle(content)) continue;

    const tokenPattern = new RegExp(
      `(?:[^\\s\\x85\\x1a${escaped}]|(?<=\\d)${innerComma(content)})+|[${escaped}]`,
      "g",
    );
    let previous = "";
    for (const token of content.match(tokenPattern) ?? []) {
      const isMark = marks.includes(token);
      const step = isMark ? Number("[{(".includes(token)) - Number("]})".includes(token)) : 0;
      // In ["#.#", "#R#"] each string is a row.
      const isString =
        isPacked && depth === 1 && !isMark && token.length > 1 && /^["']$/.test(previous);
      if (row && (step || isString)) {
        yield row;
        row = undefined;
      }
      if (step > 0 && !depth) {
        literals++;
        opened = line;
      }
      depth += step;
      if (depth < 0) throw unbalanced(line);
      if (!isMark) {
        hasData = true;
        row ??= { line, tokens: [], literal: depth && literals, nested: depth > 1 || isString };
        row.tokens.push(token);
      }
      previous = token;
    }
    if (row && depth < 2) {
      yield row;
      row = undefined;
    }
  }
  if (depth) throw unbalanced(opened);
}
