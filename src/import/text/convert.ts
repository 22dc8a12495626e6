import type { ElementContent } from "hast";
import type { Root } from "mdast";
import { localized } from "../../core/messages.ts";
import type { ConversionContext, Flavour, References } from "./context.ts";
import { image } from "./html/links.ts";
import { reshape } from "./html/reshape.ts";
import { sanitise } from "./html/sanitise.ts";
import { normalizeTags } from "./html/tags.ts";
import { parseHtml } from "./html/tree.ts";
import { fenced } from "./markdown/prose.ts";
import { readMarkdown } from "./markdown/read.ts";
import { blocksOf } from "./write/blocks.ts";
import { writeMarkdown } from "./write/markdown.ts";
import { fixAnchors, fixFootnotes, rankHeadings, unquoteHeadings } from "./write/outline.ts";

export type { Flavour, References };

export interface Converted {
  markdown: string;
  /** The cover's new address, if it was found. */
  cover?: string;
  remoteImages: number;
  comments: number;
  warnings: string[];
}

/**
 * A note's body as plain Markdown. `body` has no front matter, BOM or CR. Every source is read as
 * HTML, sanitised and written anew, so nothing reaches the site that was not understood here.
 */
export function convert(
  body: string,
  flavour: Flavour,
  references: References,
  cover?: string,
): Converted {
  const context: ConversionContext = {
    flavour: flavour !== "pasted" && isHtml(body) ? "html" : flavour,
    references,
    warnings: new Set(),
    remoteImages: 0,
    comments: 0,
  };
  try {
    const parts = context.flavour === "html" ? ["", body] : readMarkdown(body, context);
    const shaped = reshape(parseHtml(normalizeTags(parts, context)), context);
    const clean = sanitise({ type: "root", children: shaped });
    const root: Root = { type: "root", children: blocksOf(clean.children as ElementContent[]) };
    unquoteHeadings(root);
    rankHeadings(root);
    fixFootnotes(root);
    fixAnchors(root, context);
    const address = cover && coverAddress(cover, context);
    const { remoteImages, comments, warnings } = context;
    return {
      markdown: writeMarkdown(root),
      cover: address,
      remoteImages,
      comments,
      warnings: [...warnings],
    };
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    const warning = localized({
      en: "Its markup is nested too deeply to read, so the whole text was kept as code.",
      ko: "마크업이 너무 깊게 중첩되어 있어 글 전체를 코드 블록으로 남겼습니다.",
    });
    return { markdown: `${fenced(body)}\n`, remoteImages: 0, comments: 0, warnings: [warning] };
  }
}

/** A cover is found, copied and reported as any image is. */
function coverAddress(target: string, context: ConversionContext): string | undefined {
  const [shown] = image(target, "", "", context);
  return shown.type === "element" && shown.tagName === "img"
    ? String(shown.properties.src)
    : undefined;
}

/** A backup may hold HTML under the name `.md`: tags from end to end, and no Markdown between. */
export function isHtml(body: string): boolean {
  const text = body.trim();
  if (!/^<(!doctype|html|p|h[1-6]|div|figure|[ou]l|pre|blockquote|table|hr)[\s/>]/i.test(text))
    return false;
  const outsidePre = text
    .split(/<pre[\s>]/i)
    .map((part, index) => (index ? part.split(/<\/pre>/i)[1] : part));
  return (
    text.endsWith(">") &&
    !/^(```|~~~|#{1,6} |\{%)|\n\n[^<\s]|\]\(|\*\*\S/m.test(outsidePre.join("<pre>"))
  );
}
