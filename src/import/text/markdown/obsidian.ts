import { escapeUTF8 } from "entities";
import type { MarkdownIt } from "markdown-it";
import { isImageName } from "../../images.ts";
import { emit, emitBlock, envOf, type InlineRule, lineOf, matchAt, scannerOf } from "./state.ts";

const WIKI = /(!?)\[\[((?:[^[\]\n]|\[[^[\]\n]{0,60}\]){1,300})\]\](?!\((?:https?:|[./#]))/y;

const wikiLink: InlineRule = (state, silent) => {
  // While markdown-it looks for the end of a link's label, a link inside it would undo that link.
  const match = !silent && "![".includes(state.src[state.pos]) && matchAt(state, WIKI);
  if (!match) return false;
  const [all, embed, inner] = match;
  const [target, ...options] = inner.split(/\\?\|/).map((part) => part.trim());
  const end = state.pos + all.length;
  const { references, flavour } = envOf(state).context;
  if (embed && isImageName(target)) {
    const size = options.find((option) => /^\d+(x\d+)?$/.test(option));
    const alt = options.filter((option) => option !== size).join(" ") + (size ? `|${size}` : "");
    return emit(state, silent, end, `<img src="${escapeUTF8(target)}" alt="${escapeUTF8(alt)}">`);
  }
  // [[1, 2]] and dp[[i]] are lists, unless there is such a note.
  const isList = /^[-\d\s.]*$|^["']|,/.test(target) || /\w/.test(state.src[state.pos - 1] ?? "");
  const [name] = target.split("#");
  if ((flavour !== "obsidian" || isList) && !(name && references.link(name))) return false;
  // A block's id means nothing to a reader.
  const place = target.replace(/(?<=.)#?\^[\w-]+$/, "").replace(/^#/, "");
  const label = options.join("|") || place.replace(/#(?=.)/g, " > ") || target;
  return emit(state, silent, end, `<a href="${escapeUTF8(target)}">${escapeUTF8(label)}</a>`);
};

const COMMENT =
  /%%(?![%d])[^%]{1,2000}%%|(?<=^|(?<![\d)] ?)[ \]])\^(?=[\d-]*[a-z]|\d{6})[a-z\d-]{2,}$|(?<= )\^[a-z\d]{6}$/imy;

const comment: InlineRule = (state, silent) => {
  const { context } = envOf(state);
  if (!"%^".includes(state.src[state.pos]) || context.flavour !== "obsidian") return false;
  const match = matchAt(state, COMMENT);
  if (!match) return false;
  if (match[0][0] === "%") context.comments++;
  return emit(state, silent, state.pos + match[0].length, "");
};

export function obsidianRules(md: MarkdownIt): void {
  md.inline.ruler.before("link", "wiki_link", wikiLink);
  md.inline.ruler.push("comment", comment);
  md.block.ruler.before("lheading", "comment", (state, line, end) => {
    const { context } = envOf(state);
    if (context.flavour !== "obsidian" || lineOf(state, line).trim() !== "%%") return false;
    const stop = scannerOf(state)("%%[ \\t]*(\\n|$)", state.eMarks[line]);
    if (stop < 0 || stop > state.eMarks[end - 1]) return false;
    let last = line;
    while (state.eMarks[last] < stop) last++;
    context.comments++;
    return emitBlock(state, last + 1, "");
  });
}
