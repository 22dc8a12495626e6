// The arguments of a function, as people copy them from a table of examples or from a call.
import { plain } from "./clean.ts";
import { exactLines } from "./exact.ts";
import { openString } from "./item-messages.ts";
import { unbalanced } from "./messages.ts";
import type { Row } from "./reader.ts";

/** A number or a string as its text, or an array, with the line on which it starts. */
export interface Literal {
  line: number;
  value: string | Literal[];
}

export type LiteralRow = Row & { argument: Literal };

const STRING = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|“[^”]*”|‘[^’]*’/;
/** A name before a value, as in `target = 3`, or before the bracket of a call or a new array. */
const NAME = /(?:[\w<>[\]]+ )?\w+ *[=:] *|new \w+ *(?:\[\] *)+|\w+(?=\()/;
const TOKEN = new RegExp(
  `(${STRING.source})|${NAME.source}|([[\\]{}［］]|[^\\s[\\]{}()［］,，;|"'“‘]+|["'“‘])`,
  "g",
);
/** No format nests as deep as this. */
const DEEPEST = 8;

function unquoted(token: string): string {
  const inner = token.slice(1, -1);
  try {
    return JSON.parse(`"${inner}"`);
  } catch {
    // JSON knows fewer escapes than Python, and wants each double quote escaped.
    return inner.replace(/\\(.)/g, "$1");
  }
}

/** One row for each outermost literal. Commas between them are optional. */
export function literalRows(text: string): LiteralRow[] {
  const all: Literal[] = [];
  const open: { line: number; value: Literal[] }[] = [];
  for (const { line, text: content } of exactLines(text)) {
    for (const [, string, other] of content.normalize().matchAll(TOKEN)) {
      const token = other && (/^[-\d]+$/.test(other) ? other : plain(other));
      const items = open.at(-1)?.value ?? all;
      if (string) items.push({ line, value: unquoted(string) });
      else if (!token) continue;
      else if (`"'`.includes(token)) throw openString(line);
      else if ("[{".includes(token)) {
        const array = { line, value: [] };
        items.push(array);
        if (open.push(array) > DEEPEST) throw unbalanced(line);
      } else if (!"]}".includes(token)) items.push({ line, value: token });
      else if (!open.pop()) throw unbalanced(line);
    }
  }
  if (open.length > 0) throw unbalanced(open[0].line);
  return all.map((argument) => {
    const { line, value } = argument;
    return {
      line,
      tokens: [typeof value === "string" ? value : "[…]"],
      literal: 0,
      nested: false,
      argument,
    };
  });
}
