import { escapeUTF8 } from "entities";
import markdownIt, { type StateCore } from "markdown-it";
import { fencePrograms, markPasted } from "../../pasted/post.ts";
import type { ConversionContext } from "../context.ts";
import { blockRules } from "./block-rules.ts";
import { calloutRules } from "./callouts.ts";
import { highlightRules } from "./highlights.ts";
import { inlineRules } from "./inline-rules.ts";
import { withoutLiquid } from "./liquid.ts";
import { nestLists } from "./lists.ts";
import { obsidianRules } from "./obsidian.ts";
import { pictureRules, withPlainPictures } from "./pictures.ts";
import { fenceLongSpans, listBullets, outsideFences } from "./prose.ts";
import { envOf, type ParserEnv, RAW } from "./state.ts";

const MAX_DEPTH = 60;

// The site's own parser is ten times slower, and quadratic on some texts.
const md = markdownIt({ html: true, maxNesting: MAX_DEPTH });
md.use(blockRules)
  .use(inlineRules)
  .use(obsidianRules)
  .use(calloutRules)
  .use(highlightRules)
  .use(pictureRules);
md.core.ruler.push("line_breaks", lineBreaks);
// URLs are validated later, in one place for Markdown and HTML.
md.validateLink = () => true;
md.normalizeLink = (url) => url;
md.normalizeLinkText = (url) => url;
md.renderer.rules.fence = (tokens, index) => {
  const { info, content } = tokens[index];
  return `<pre data-info="${escapeUTF8(info.trim())}"><code>${escapeUTF8(content)}</code></pre>`;
};

/** The note as HTML, in parts. Every second part is HTML that the author wrote. */
export function readMarkdown(body: string, context: ConversionContext): string[] {
  const hasLiquid = context.flavour === "jekyll" || /\{%-? *end(highlight|raw)/.test(body);
  const source = context.flavour === "pasted" ? body : withPlainPictures(body);
  const plain =
    hasLiquid && context.flavour !== "obsidian" ? withoutLiquid(source, context) : source;
  const marked =
    context.flavour === "pasted"
      ? markPasted(plain)
      : fencePrograms(outsideFences(plain, fenceLongSpans));
  const text = nestLists(outsideFences(marked, listBullets));
  const labels = new Map<string, number>();
  for (const [, label] of text.toLowerCase().matchAll(/\[([^[\]\n]{1,200})\]/g)) {
    labels.set(label, (labels.get(label) ?? 0) + 1);
  }
  const defined = [...text.matchAll(/^\[\^([^\s[\]]{1,100})\]:/gm)].map(([, label]) => label);
  const footnotes = new Set(defined.filter((label) => labels.get(`^${label.toLowerCase()}`) !== 1));
  const env: ParserEnv = { context, labels, footnotes };
  const tokens = md.parse(text, env);
  // Past its nesting limit, markdown-it silently drops text.
  if (tokens.some(({ level }) => level >= MAX_DEPTH - 1)) throw new RangeError("nested too deeply");
  return md.renderer.render(tokens, md.options, env).split(RAW);
}

/** Turns soft line breaks into hard ones, unless the paragraph was wrapped to a fixed width. */
function lineBreaks(state: StateCore): void {
  const { flavour } = envOf(state).context;
  for (const { children, content } of state.tokens) {
    if (!children || !content.includes("\n")) continue;
    if ((flavour === "markdown" || flavour === "jekyll") && isWrapped(content)) continue;
    const lines = content.split("\n");
    const breaks = children.filter(({ type }) => type.endsWith("break"));
    if (flavour === "pasted" && breaks.length === lines.length - 1) {
      // Pasted text may be an outline, whose indents mean something.
      for (const [index, token] of breaks.entries()) {
        const indent = /^[ \t]*/.exec(lines[index + 1])?.[0].replaceAll("\t", "    ").length ?? 0;
        token.type = "html_inline";
        token.content = `<br>${"\u00a0".repeat(indent)}`;
      }
    }
    for (const [index, token] of children.entries()) {
      if (token.type !== "softbreak" || /^\0<br/i.test(children[index - 1]?.content ?? ""))
        continue;
      token.type = "hardbreak";
    }
  }
}

function isWrapped(paragraph: string): boolean {
  const lines = paragraph.split("\n").slice(0, -1);
  return (
    lines.every((line) => line.length >= 60 && line.length <= 120) &&
    lines.some((line) => /[a-z,]$/i.test(line) && !line.includes("://"))
  );
}
