import { decodeHTML, escapeUTF8 } from "entities";
import type { MarkdownIt, StateCore, Token } from "markdown-it";
import { fenced, outsideCode, outsideFences } from "./prose.ts";
import { envOf } from "./state.ts";

/** A diagram as Hugo's shortcode, as a Jekyll plugin's tag, or as the HTML that Mermaid looks for. */
const DIAGRAM =
  /^[ \t]*(?:\{\{[<%] *mermaid\b[^{}\n]{0,200}\}\}|\{% *mermaid *%\}|<div class=["']mermaid["'][^<>\n]{0,200}>)([\s\S]{1,50000}?)(?:\{\{[<%] *\/mermaid *[>%]\}\}|\{% *endmermaid *%\}|(<\/div>))/gm;
const HUGO_FIGURE = /\{\{[<%] *figure\s([^{}]{1,1000}?)\/?[>%]\}\}/g;

/** The value of the first of `keys` in a list of attributes, such as `width="40" h=30`. */
function optionIn(options: string, keys: string): string | undefined {
  const [, double, single, bare] =
    new RegExp(`(?<![\\w-])(?:${keys}) ?= ?(?:"([^"]*)"|'([^']*)'|([^\\s,}]+))`).exec(options) ??
    [];
  return double ?? single ?? bare;
}

/** The image that a Liquid include or a Hugo shortcode names, with its size and caption. */
export function figureOf(options: string): string | undefined {
  const source = optionIn(options, "image_path|src|url|path|file");
  if (!source) return undefined;
  const tag = ["alt", "width", "height"].map((name) => {
    const value = optionIn(options, name);
    return value ? ` ${name}="${escapeUTF8(value)}"` : "";
  });
  const caption = ["title", "caption|description"].flatMap((keys) => optionIn(options, keys) || []);
  const line = caption.length > 0 ? `\n<em>${caption.join(" ")}</em>` : "";
  return `\n\n<img src="${escapeUTF8(source)}"${tag.join("")}>${line}\n\n`;
}

/** Rewrites the ways in which other engines mark a diagram or a figure. */
export function withPlainPictures(text: string): string {
  if (!/mermaid|\{\{[<%] *figure/.test(text)) return text;
  const drawn = outsideFences(text, (prose) =>
    prose.replace(DIAGRAM, (_all, code: string, isHtml?: string) => {
      const lines = code.replace(/^[ \t]*\n|\s+$/g, "");
      return `\n${fenced(isHtml ? decodeHTML(lines) : lines, "mermaid")}\n`;
    }),
  );
  return outsideCode(drawn, (prose) =>
    prose.replace(HUGO_FIGURE, (all, options) => figureOf(options) ?? all),
  );
}

/** Gives an image the size in the Kramdown attributes that follow it. */
export function sizeByKramdown(image: Token | undefined, attributes: string): void {
  if (image?.type !== "image") return;
  // Chirpy has short names, and classes for a share of the width.
  const share = /\.w-(\d+)\b/.exec(attributes)?.[1];
  const given = {
    width: share ? `${share}%` : optionIn(attributes, "width|w"),
    height: optionIn(attributes, "height|h"),
    style: optionIn(attributes, "style"),
  };
  for (const [name, value] of Object.entries(given)) if (value) image.attrSet(name, value);
}

/** Obsidian reads `![300](a.png)` as a size. Notion writes a caption as the alt, and again below. */
function imageHabits(state: StateCore): void {
  const { flavour } = envOf(state).context;
  for (const [index, { children }] of state.tokens.entries()) {
    for (const image of children?.filter(({ type }) => type === "image") ?? []) {
      const [text] = image.children ?? [];
      if (flavour === "obsidian" && text && /^\d+(x\d+)?$/.test(image.content)) {
        text.content = `|${text.content}`;
      }
      const below = state.tokens[index + 3];
      const isRepeated = below?.type === "inline" && below.content === image.content;
      if (flavour !== "notion" || children?.length !== 1 || !isRepeated) continue;
      if (state.tokens[index + 2].type !== "paragraph_open") continue;
      const html = (content: string): Token =>
        Object.assign(new state.Token("html_inline", "", 0), { content });
      children.push(html("<br><em>"), ...(below.children ?? []), html("</em>"));
      below.children = [];
    }
  }
}

export function pictureRules(md: MarkdownIt): void {
  md.core.ruler.push("image_habits", imageHabits);
}
