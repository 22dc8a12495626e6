// Writes a draft as TypeScript, laid out as the formatter would.
import { Call, Code, type Draft } from "./draft.ts";

/** The formatter's, from biome.json. */
const LINE_WIDTH = 100;
const INDENT = "  ";
const WIDE = /[\p{sc=Hangul}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu;

const fitsLine = (line: string): boolean =>
  !line.includes("\n") && line.length + (line.match(WIDE)?.length ?? 0) <= LINE_WIDTH;

/** In the quotes that need fewer escapes, and with nothing that the linter takes for a template. */
function stringLiteral(text: string): string {
  const quote = text.split('"').length > text.split("'").length ? "'" : '"';
  const escaped = JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\(.)|'/g, (all, character = "'") =>
      /["']/.test(character) ? (character === quote ? `\\${character}` : character) : all,
    )
    .replace(/(?<=\$)\{/g, "\\x7b");
  return quote + escaped + quote;
}

const keyOf = (key: string): string =>
  /^([\p{L}_][\p{L}\d_]*|\d)$/u.test(key) ? key : stringLiteral(key);

/** Each item of an array or an object, after what leads it. The key `...` spreads its value. */
function itemsOf(draft: object): [lead: string, item: Draft][] {
  return Object.entries(draft).flatMap(([key, item]): [string, Draft][] =>
    item === undefined
      ? []
      : [[Array.isArray(draft) ? "" : key === "..." ? key : `${keyOf(key)}: `, item]],
  );
}

const isOptions = (draft: Draft): boolean => Object.getPrototypeOf(draft) === Object.prototype;

/** It holds a line break if the formatter never keeps it on one line. */
function flat(draft: Draft): string {
  if (typeof draft === "string") return stringLiteral(draft);
  if (typeof draft !== "object") return typeof draft === "bigint" ? `${draft}n` : `${draft}`;
  if (draft instanceof Code) return draft.text;
  if (draft instanceof Call) return `${draft.name}(${draft.args.map(flat).join(", ")})`;
  const items = itemsOf(draft).map(([lead, item]) => lead + flat(item));
  if (!Array.isArray(draft)) return items.length ? `{ ${items.join(", ")} }` : "{}";
  return `[${items.join(draft.length > 1 && draft.every(isOptions) ? ",\n" : ", ")}]`;
}

/** The lines of a draft, between `before` and `after`, at this indent. */
export function sourceOf(draft: Draft, before = "", after = "", indent = ""): string {
  const line = indent + before + flat(draft) + after;
  if (fitsLine(line)) return line;
  if (draft instanceof Code) return line.replaceAll("\n", `\n${indent}`);
  const inner = indent + INDENT;
  if (typeof draft !== "object") {
    return before ? `${indent}${before.trimEnd()}\n${inner}${flat(draft)}${after}` : line;
  }
  const between = (open: string, items: [string, Draft][], close: string): string =>
    [
      indent + before + open,
      ...items.map(([lead, item]) => sourceOf(item, lead, ",", inner)),
      indent + close + after,
    ].join("\n");
  if (Array.isArray(draft)) return between("[", itemsOf(draft), "]");
  if (!(draft instanceof Call)) return between("{", itemsOf(draft), "}");
  const [first, last] = [draft.args.slice(0, -1), draft.args[draft.args.length - 1]];
  if (first.some(Array.isArray)) return between(`${draft.name}(`, itemsOf(draft.args), ")");
  const opening = `${before}${draft.name}(${first.map((each) => `${flat(each)}, `).join("")}`;
  return sourceOf(last, opening, `)${after}`, indent);
}
