// Changes a sample's sizes as a layout says that they may change.
import { type Block, countOf, type Reading, type Section, type Token } from "./layout.ts";

/** One more of something, or one fewer. */
export interface Change {
  /** The offset of a named number that changes. */
  number?: number;
  /** A section whose rows or width the text decides, or else fixes. */
  section?: Section;
  axis?: "rows" | "width";
  by: 1 | -1;
  /** What stands in for the last row or cell that is added. */
  junk?: string;
}

const repeated = <Item>(items: Item[], length: number): Item[] =>
  items.length ? Array.from({ length }, (_, at) => items[at % items.length]) : [];

function linesAfter({ section, lines, cases }: Block, scope: Token[], change: Change): string[] {
  if (section.kind === "values") {
    return [lines[0].tokens.map((token) => moved(token, change).text).join(" ")];
  }
  const lengthOf = (axis: "rows" | "width", now: number): number => {
    if (section === change.section && axis === change.axis) return now + change.by;
    const extent = axis === "width" && section.kind === "table" ? section.width : section.rows;
    return countOf(extent, scope) ?? now;
  };
  let rows: string[];
  let hasWidened = false;
  if (section.kind === "cases") {
    const all = repeated(cases, lengthOf("rows", cases.length));
    rows = all.flatMap((each) => textAfter(each, change));
  } else {
    const gap = section.unit === "character" ? "" : " ";
    const cells = lines.map(({ text, tokens }) => (gap ? tokens.map((t) => t.text) : [...text]));
    rows = repeated(cells, lengthOf("rows", lines.length)).map((row) =>
      repeated(row, lengthOf("width", row.length)).join(gap),
    );
    hasWidened = rows.length > 0 && lengthOf("width", cells[0].length) > cells[0].length;
  }
  const { junk } = change;
  const count = lines.length + cases.length;
  const added = hasWidened ? /\S+$/ : rows.length && lengthOf("rows", count) > count && /\S+/g;
  if (added && junk) rows.push(`${rows.pop()}`.replace(added, junk));
  return section.rows.kind === "open" && section.rows.until ? [...rows, section.rows.until] : rows;
}

function moved(token: Token, { number, by }: Change): Token {
  return token.start === number ? { ...token, text: `${Number(token.text) + by}` } : token;
}

function textAfter({ blocks, scope }: Reading, change: Change): string[] {
  const changed = scope.map((token) => moved(token, change));
  return blocks.flatMap((block) => linesAfter(block, changed, change));
}

/** New rows and cells are copies of the first ones. */
export function reshaped(reading: Reading, change: Change): string {
  return `${textAfter(reading, change).join("\n")}\n`;
}
