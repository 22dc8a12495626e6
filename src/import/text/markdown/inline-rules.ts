import { escapeUTF8 } from "entities";
import type { MarkdownIt } from "markdown-it";
import { formulaAt, formulaHtml } from "../formulas.ts";
import { hiddenEnd, tagAt } from "../html/tags.ts";
import { sizeByKramdown } from "./pictures.ts";
import { emit, envOf, type InlineRule, matchAt, RAW, scannerOf } from "./state.ts";

const math: InlineRule = (state, silent) => {
  const { src, pos } = state;
  if (src[pos] !== "$" && src[pos] !== "\\") return false;
  const formula = formulaAt(src, pos, scannerOf(state));
  if (!formula || formula.end > state.posMax) return false;
  const isAlone = (src[pos - 1] ?? "\n") === "\n" && (src[formula.end] ?? "\n") === "\n";
  const html = formulaHtml(escapeUTF8(formula.tex), formula.isDisplay && isAlone);
  return emit(state, silent, formula.end, html);
};

const html: InlineRule = (state, silent) => {
  const { src, pos } = state;
  if (src[pos] !== "<") return false;
  const end = hiddenEnd(src, pos, scannerOf(state)) ?? tagAt(src, pos)?.end;
  if (end === undefined || end > state.posMax) return false;
  return emit(state, silent, end, RAW + src.slice(pos, end) + RAW);
};

const KRAMDOWN =
  /\{:(?=[ .#]|toc|no_toc|[\w-]+=)(?: *(?:[.#][\w-]+|[\w-]+ ?= ?(?:"[^"\n]*"|'[^'\n]*'|[\w%]+)|toc|no_toc)(?![\w-]),?){1,12} *\}/y;

const kramdown: InlineRule = (state, silent) => {
  const match = state.src[state.pos] === "{" && matchAt(state, KRAMDOWN);
  if (match && !silent && !state.pending) {
    // An image may have several lists of attributes, and each leaves an empty token.
    sizeByKramdown(
      state.tokens.findLast(({ type, content }) => type !== "html_inline" || content),
      match[0],
    );
  }
  return match ? emit(state, silent, state.pos + match[0].length, "") : false;
};

const DUNDER = /__[a-z]+(_[a-z]+)*__/y;

const dunder: InlineRule = (state, silent) => {
  const match = state.src[state.pos] === "_" && matchAt(state, DUNDER);
  return match ? emit(state, silent, state.pos + match[0].length, match[0]) : false;
};

const SPACED_IMAGE =
  /!\[([^[\]\n]{0,300})\]\(([^<>()"\n]{1,300}(?:\([^()\n]{0,40}\)[^<>()"\n]{0,100})?)\)/y;

/** Editors show `![](my photo.png)`, though Markdown allows no space there. */
const spacedImage: InlineRule = (state, silent) => {
  const match = state.src[state.pos] === "!" && matchAt(state, SPACED_IMAGE);
  if (!match) return false;
  const [size = "", width = "", height = ""] = / =(\d*)x(\d*)$/.exec(match[2]) ?? [];
  const path = match[2].slice(0, match[2].length - size.length).trim();
  if (!/\.\w{3,4}$/.test(path)) return false;
  const image = `<img src="${escapeUTF8(path)}" alt="${escapeUTF8(match[1])}" width="${width}" height="${height}">`;
  return emit(state, silent, state.pos + match[0].length, image);
};

const FOOTNOTE = /\[\^([^\s[\]]{1,100})\]/y;

const footnote: InlineRule = (state, silent) => {
  const match = state.src[state.pos] === "[" && matchAt(state, FOOTNOTE);
  if (!match || silent || !envOf(state).footnotes.has(match[1])) return false;
  const mark = `<sup data-footnote="${escapeUTF8(match[1])}">*</sup>`;
  return emit(state, silent, state.pos + match[0].length, mark);
};

const CJK = /[\p{sc=Hangul}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;

export function inlineRules(md: MarkdownIt): void {
  const { ruler } = md.inline;
  ruler.before("escape", "math", math);
  ruler.before("emphasis", "dunder", dunder);
  ruler.before("link", "footnote", footnote);
  ruler.after("image", "spaced_image", spacedImage);
  ruler.at("html_inline", html);
  ruler.push("kramdown", kramdown);

  md.inline.State = class extends md.inline.State {
    override scanDelims(start: number, canSplitWord: boolean) {
      const run = super.scanDelims(start, canSplitWord);
      if (this.src[start] === "_") return run;
      const before = this.src[start - 1] ?? " ";
      const after = this.src[start + run.length] ?? " ";
      // Korean puts a particle straight after "**복사(copy)**".
      if (CJK.test(after) && /\S/.test(before)) run.can_close = true;
      if (CJK.test(before) && /\S/.test(after) && run.length > 1) run.can_open = true;
      // Editors that select by word leave a space inside: "**굵게 **".
      if (run.length === 2 && this.src[start] === "*" && /\s/.test(after)) run.can_close = true;
      // Products and powers: N*M, 가로*세로, 2**10.
      const operand = run.length === 1 ? /[\p{L}\d)\]]/u : /[a-z\d)\]]/i;
      if (operand.test(before) && (run.length === 1 || /[\w(]/.test(after))) run.can_open = false;
      if (run.length > 1) return run;
      // Pointers and wildcards: "*p = a*b", "java.io.*;", "count(*)".
      const endsWord = /\*\w+$/.test(this.src.slice(Math.max(0, start - 30), start));
      if (/\w/.test(after) || (after === "(" && !endsWord)) run.can_close = false;
      if (/[;,.)\]>]/.test(after)) run.can_open = false;
      return run;
    }
  };
}
