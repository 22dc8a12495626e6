import type { MarkdownIt, StateInline } from "markdown-it";
import { highlightSigns } from "../../../site/markdown/highlight-signs.ts";
import { emit, envOf, type InlineRule, matchAt } from "./state.ts";

/** Obsidian takes more for a highlight than the site does, such as one inside a Korean word. */
const IN_OBSIDIAN = /(?<![\w=])==(?=[^\s=])(?:[^=\n]|=(?!=)){1,500}(?<=\S)==(?![=\w])/y;

const pairs = new WeakMap<StateInline, Map<number, number>>();

/** Where each highlight that the site would show ends, by where it starts. */
function pairsIn(state: StateInline): Map<number, number> {
  const known = pairs.get(state);
  if (known) return known;
  const ends = new Map<number, number>();
  const prose = state.src.replace(/`[^`]{1,500}`/g, (code) => code.replaceAll("=", "x"));
  let start: number | undefined;
  for (const [offset, { opens, closes }] of highlightSigns(prose)) {
    if (closes && start !== undefined) {
      ends.set(start, offset + 2);
      start = undefined;
    } else if (opens) start = offset;
  }
  pairs.set(state, ends);
  return ends;
}

const highlight: InlineRule = (state, silent) => {
  const { src, pos } = state;
  const { flavour } = envOf(state).context;
  if (!src.startsWith("==", pos) || flavour === "pasted") return false;
  const loose = flavour === "obsidian" ? matchAt(state, IN_OBSIDIAN) : undefined;
  const end = pairsIn(state).get(pos) ?? (loose && pos + loose[0].length);
  if (!end || end > state.posMax) return false;
  const inner = silent ? "" : state.md.renderInline(src.slice(pos + 2, end - 2), state.env);
  return emit(state, silent, end, `<mark>${inner}</mark>`);
};

export function highlightRules(md: MarkdownIt): void {
  md.inline.ruler.push("highlight", highlight);
}
