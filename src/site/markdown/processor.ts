import { rehypeHeadingIds, unified } from "@astrojs/markdown-remark";
import remarkBreaks from "remark-breaks";
import remarkCjkFriendly from "remark-cjk-friendly";
import remarkGfm from "remark-gfm";
import remarkMath from "remark-math";
import { rehypeDiagrams } from "../pictures/diagrams.ts";
import { remarkImageSyntax } from "../pictures/image-syntax.ts";
import { rehypeImages } from "../pictures/images.ts";
import { remarkTraceTags } from "../traces/tags.ts";
import { remarkCallouts } from "./callouts.ts";
import { remarkDeletedSamples } from "./deleted-samples.ts";
import { rehypeFences } from "./fences.ts";
import { rehypeFootnoteWords } from "./footnotes.ts";
import { rehypeHeadingLinks, rehypeUsableIds } from "./headings.ts";
import { remarkHighlights } from "./highlights.ts";
import { rehypeSiteLinks } from "./links.ts";
import { remarkLiteralText } from "./literal-text.ts";
import { rehypeMath } from "./math.ts";
import { remarkMdxText } from "./mdx-text.ts";
import { remarkMissingImages } from "./missing-images.ts";
import { rehypePageText } from "./page-text.ts";
import type { SiteLocation } from "./published-url.ts";
import { rehypeSetAside } from "./set-aside.ts";
import { rehypeShortCode } from "./short-code.ts";
import { rehypeTables, remarkBarsInCells } from "./tables.ts";

/** Astro's default processor runs no remark plugins, and Korean needs two of them. */
export function markdownProcessor(
  layout: SiteLocation,
  { command = "", lineBreaks = false, codeLanguage = "" } = {},
): ReturnType<typeof unified> {
  return unified({
    // The built-in GFM strikes out the middle of "1~10, 20~30".
    gfm: false,
    smartypants: false,
    remarkPlugins: [
      [remarkGfm, { singleTilde: false }],
      remarkCjkFriendly,
      remarkMath,
      // Before the others that wrap the parser: it counts offsets in the text that they pass on.
      remarkHighlights,
      [remarkCallouts, layout.languages[0]],
      remarkBarsInCells,
      remarkImageSyntax,
      remarkMdxText,
      remarkTraceTags,
      remarkLiteralText,
      [remarkDeletedSamples, layout],
      ...(lineBreaks ? [remarkBreaks] : []),
      [remarkMissingImages, { command }],
    ],
    rehypePlugins: [
      [rehypeFootnoteWords, layout.languages[0]],
      rehypeHeadingIds,
      rehypeUsableIds,
      rehypeHeadingLinks,
      [rehypeImages, layout.languages[0]],
      [rehypeSiteLinks, layout],
      rehypeMath,
      rehypeDiagrams,
      rehypePageText,
      rehypeShortCode,
      rehypeTables,
      // Last: it makes most of a note's elements, and each later plugin would walk them.
      [rehypeFences, { firstLanguage: layout.languages[0], codeLanguage }],
      rehypeSetAside,
    ],
  });
}
