import { escapeUTF8 } from "entities";
import type { MarkdownIt, StateBlock } from "markdown-it";
import { formulaAt, formulaHtml } from "../formulas.ts";
import { hiddenEnd, isBlock, tagAt } from "../html/tags.ts";
import { type BlockRule, emitBlock, envOf, lineOf, RAW, scannerOf } from "./state.ts";

const INTERRUPTS = { alt: ["paragraph", "reference", "blockquote"] };

/** The line after the one that holds `offset`, if all up to there lies in the current block. */
function lineAfter(state: StateBlock, from: number, end: number, offset: number) {
  if (offset > state.eMarks[end - 1]) return undefined;
  let line = from;
  while (state.eMarks[line] < offset) line++;
  return line + 1;
}

function isCode(state: StateBlock, line: number): boolean {
  return state.sCount[line] - state.blkIndent >= 4;
}

const math: BlockRule = (state, line, end, silent) => {
  const at = state.bMarks[line] + state.tShift[line];
  if (isCode(state, line) || !/^(\$\$|\\\[)/.test(state.src.slice(at, at + 2))) return false;
  const formula = formulaAt(state.src, at, scannerOf(state));
  const next = formula && lineAfter(state, line, end, formula.end);
  if (!next || state.src.slice(formula.end, state.eMarks[next - 1]).trim()) return false;
  if (silent) return true;
  const tex = state.getLines(line, next, state.blkIndent, false).trim().slice(2, -2).trim();
  return emitBlock(state, next, formulaHtml(escapeUTF8(tex), true));
};

/** Markdown may follow these on the very next line. */
const WRAPPER = /<\/?(aside|details|summary|center|div|h\d)\b[^<>]*>\s*$/i;
const MARKDOWN_BLOCK = /^(```|~~~|:::|#{1,6} |[-*+] |\d+\. |> |\||!\[)/;

/** Unlike CommonMark's, it never swallows a fence, nor a line that begins with `<br>` or `<T>`. */
const html: BlockRule = (state, line, end, silent) => {
  const { src } = state;
  const at = state.bMarks[line] + state.tShift[line];
  if (src[at] !== "<" || isCode(state, line)) return false;
  const find = scannerOf(state);
  const tag = tagAt(src, at);
  let stop = hiddenEnd(src, at, find);
  if (stop === undefined) {
    if (!tag || !isBlock(tag.name)) return false;
    const closer = tag.isClosing ? at : find(`</${tag.name}\\s*>`, at);
    if (closer < 0 && !tag.attributes && tag.name !== "hr") return false;
    const fence = find("\\n *```", at);
    const isWhole =
      tag.name === "pre" || (/^(table|[ou]l)$/.test(tag.name) && (fence < 0 || fence > closer));
    stop = isWhole && closer > at ? closer : tag.end;
  } else if (stop < state.eMarks[line] && src.slice(stop, state.eMarks[line]).trim()) return false;
  let next = lineAfter(state, line, end, stop);
  if (!next) return false;
  if (silent) return true;

  for (; next < end && !state.isEmpty(next) && state.sCount[next] >= state.blkIndent; next++) {
    const text = lineOf(state, next);
    if (MARKDOWN_BLOCK.test(text) || /^<(pre|script|style|table|!--)/i.test(text)) break;
    const last = lineOf(state, next - 1);
    if (text[0] !== "<" && (!tag || WRAPPER.test(last) || /<\/\w+>\s*$/.test(last))) break;
    // A <pre> that opens inside this block may hold empty lines.
    const closer: number = /<pre[\s>]/i.test(text) ? find("</pre>", state.bMarks[next]) : -1;
    if (closer >= 0) next = (lineAfter(state, next, end, closer) ?? next + 1) - 1;
  }
  return emitBlock(state, next, RAW + state.getLines(line, next, state.blkIndent, true) + RAW);
};

const footnote: BlockRule = (state, line, end, silent) => {
  const env = envOf(state);
  if (state.src[state.bMarks[line]] !== "[" || env.isInFootnote) return false;
  const [opening, label] = /^\[\^([^\s[\]]+)\]:/.exec(lineOf(state, line)) ?? [];
  if (!opening || !env.footnotes.has(label)) return false;
  if (silent) return true;
  let next = line + 1;
  while (next < end && (state.isEmpty(next) || state.sCount[next] >= 2)) next++;
  const text = state.getLines(line, next, 4, false).slice(opening.length).trim();
  const content = state.md.render(text, { ...env, isInFootnote: true });
  return emitBlock(state, next, `<div data-footnote="${escapeUTF8(label)}">${content}</div>`);
};

const CELL = /(?:\\.|`[^`]{1,200}`|\[\[[^[\]]{1,200}\]\]|\$[^\s$][^$]{0,200}(?<=\S)\$|[^|])*\|?/g;

/** Markdown drops a row's extra cells, which a `|` in code, math or a wiki link makes. */
function keepExtraCells(state: StateBlock, from: number): void {
  for (let index = from; index < state.tokens.length; index++) {
    const { type, map } = state.tokens[index];
    if (type !== "tr_open" || !map) continue;
    const cells = [];
    while (state.tokens[++index].type !== "tr_close") {
      if (state.tokens[index].type === "inline") cells.push(state.tokens[index]);
    }
    const row = lineOf(state, map[0])
      .trim()
      .replace(/^\||(?<!\\)\|$/g, "");
    if (row.split(/(?<!\\)\|/).length <= cells.length) continue;
    const texts = [...(row.match(CELL) ?? [])];
    texts.push(texts.splice(cells.length - 1).join(""));
    for (const [column, cell] of cells.entries()) {
      cell.content = (texts[column] ?? "").replace(/\|$/, "").replaceAll("\\|", "|").trim();
    }
  }
}

export function blockRules(md: MarkdownIt): void {
  const { ruler } = md.block;
  const builtIn = (name: string): BlockRule => {
    const only = new (md.block.constructor as new () => MarkdownIt["block"])().ruler;
    only.enableOnly(name);
    return only.getRules("")[0];
  };
  const [table, reference, underlined] = ["table", "reference", "lheading"].map(builtIn);

  ruler.at("html_block", html, INTERRUPTS);
  ruler.before("table", "math", math, INTERRUPTS);
  ruler.before("reference", "footnote", footnote, INTERRUPTS);
  const wholeTable: BlockRule = (state, ...place) => {
    const from = state.tokens.length;
    if (!table(state, ...place)) return false;
    keepExtraCells(state, from);
    return true;
  };
  ruler.at("table", wholeTable, { alt: ["paragraph", "reference"] });
  // "[입력]: 3" would vanish as a definition that nothing uses.
  ruler.at("reference", (state, line, end, silent) => {
    const label = /^\[([^^[\]][^[\]]*)\]:/.exec(lineOf(state, line))?.[1].toLowerCase();
    const isUsed = (envOf(state).labels.get(label ?? "") ?? 0) > 1;
    const isAddress = /^[^\]]*\]:\s*($|<|\S*[/.#]\S)/.test(lineOf(state, line));
    return isUsed && isAddress && reference(state, line, end, silent);
  });
  // "---" makes a heading only under a single line that is not a sentence. Elsewhere it separates
  // slides.
  ruler.at("lheading", (state, line, end, silent) => {
    const under = line + 1 < end ? lineOf(state, line + 1).trim() : "";
    if (!/^(=+|--+)$/.test(under)) return false;
    const isPasted = envOf(state).context.flavour === "pasted";
    if (under[0] === "-" && (isPasted || /[.>}]$|^!\[/.test(lineOf(state, line).trim())))
      return false;
    return underlined(state, line, end, silent);
  });
}
