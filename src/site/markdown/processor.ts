import { rehypeHeadingIds, unified } from "@astrojs/markdown-remark";
import remarkCjkFriendly from "remark-cjk-friendly";
import remarkGfm from "remark-gfm";
import remarkMath from "remark-math";
import { rehypeFences } from "./fences.ts";
import { rehypeBaseLinks, rehypeHeadingLinks } from "./links.ts";
import { rehypeMath } from "./math.ts";
import { rehypeShortCode } from "./short-code.ts";
import { rehypeScrollingTables } from "./tables.ts";

/** Astro's default processor runs no remark plugins, and Korean needs two of them. */
export function markdownProcessor(base: string): ReturnType<typeof unified> {
  return unified({
    // The built-in GFM strikes out the middle of "1~10, 20~30".
    gfm: false,
    smartypants: false,
    remarkPlugins: [[remarkGfm, { singleTilde: false }], remarkCjkFriendly, remarkMath],
    rehypePlugins: [
      rehypeHeadingIds,
      rehypeHeadingLinks,
      [rehypeBaseLinks, base],
      rehypeMath,
      rehypeFences,
      rehypeShortCode,
      rehypeScrollingTables,
    ],
  });
}
