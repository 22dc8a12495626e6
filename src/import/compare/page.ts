import { createMarkdownProcessor } from "@astrojs/markdown-remark";
import { Parser } from "htmlparser2";
import { rehypeFences } from "../../site/markdown/fences.ts";
import { rehypeMath } from "../../site/markdown/math.ts";
import { rehypePageText } from "../../site/markdown/page-text.ts";
import { markdownProcessor } from "../../site/markdown/processor.ts";
import { rehypeDiagrams } from "../../site/pictures/diagrams.ts";
import { rehypeImages } from "../../site/pictures/images.ts";

/** Stands for an image in a page's text. */
export const IMAGE = "\ufffc";
/** White space, and characters that have no shape. */
export const BLANK = /[\s\p{Cc}\u00ad\u200b-\u200d\u2060]+/u;

/** What a reader sees of a page, in reading order. */
export class VisibleText {
  /** Without blanks. A formula is its TeX. */
  text = "";
  /** The offsets in `text` that follow a space or begin a line. */
  readonly gaps = new Set<number>();
  /** For each kind of element, where each one starts and ends in `text`. */
  readonly spans = { link: new Map<number, number>(), formula: new Map<number, number>() };

  add(text: string): void {
    for (const [index, word] of text.normalize("NFC").split(BLANK).entries()) {
      if (index > 0) this.gaps.add(this.text.length);
      this.text += word;
    }
  }

  /** A part of the text, with its spaces. */
  excerpt(from: number, to: number): string {
    let result = "";
    for (let at = Math.max(0, from); at < Math.min(to, this.text.length); at++) {
      result += (this.gaps.has(at) ? " " : "") + this.text[at];
    }
    return result.replaceAll(IMAGE, "[image]").trim();
  }
}

export interface Page {
  body: VisibleText;
  /** The page moves these to its end. */
  footnotes: VisibleText[];
}

/** These colour code, draw formulas and diagrams, frame images and index text. None loses text. */
const SKIPPED_STEPS: unknown[] = [
  rehypeDiagrams,
  rehypeImages,
  rehypeFences,
  rehypeMath,
  rehypePageText,
];
const { options } = markdownProcessor({ root: "/", base: "/", languages: ["en", "ko"] });
const site = await createMarkdownProcessor({
  ...options,
  rehypePlugins: options.rehypePlugins.filter((step) => !SKIPPED_STEPS.includes([step].flat()[0])),
  syntaxHighlight: false,
});

const INLINE = /^(a|code|del|em|kbd|mark|span|strong|sub|sup|u)$/;
const NOT_SHOWN = /^(script|style|template|title|textarea|iframe|noscript)$/;

/** Renders a note's Markdown as the site does. */
export async function renderPage(markdown: string): Promise<Page> {
  const page: Page = { body: new VisibleText(), footnotes: [] };
  const open: { start: number; kind?: keyof VisibleText["spans"]; next?: number }[] = [];
  let into = page.body;
  let hiddenFrom: number | undefined;
  new Parser({
    onopentag(name, attributes) {
      const isFootnoteMark =
        "data-footnote-ref" in attributes ||
        "data-footnote-backref" in attributes ||
        attributes.id === "footnote-label";
      // The site words the title of a callout that has none.
      const isDefaultTitle = attributes.class === "callout-title is-default";
      if (isFootnoteMark || isDefaultTitle || NOT_SHOWN.test(name)) hiddenFrom ??= open.length;
      if (!INLINE.test(name)) into.add(" ");
      const list = open.at(-1);
      if (name === "li" && attributes.id?.startsWith("user-content-fn-")) {
        into = new VisibleText();
        page.footnotes.push(into);
      } else if (name === "li" && list?.next !== undefined) into.add(`${list.next++}. `);
      if (name === "img") into.add(IMAGE);
      const isFormula = /\blanguage-math\b/.test(attributes.class ?? "");
      open.push({
        start: into.text.length,
        kind: isFormula ? "formula" : name === "a" ? "link" : undefined,
        next: name === "ol" ? Number(attributes.start ?? 1) : undefined,
      });
    },
    onclosetag(name) {
      const { start = 0, kind } = open.pop() ?? {};
      if (kind && hiddenFrom === undefined) into.spans[kind].set(start, into.text.length);
      if (hiddenFrom === open.length) hiddenFrom = undefined;
      if (!INLINE.test(name)) into.add(" ");
    },
    ontext(text) {
      if (hiddenFrom === undefined) into.add(text);
    },
  }).end((await site.render(markdown)).code);
  return page;
}
