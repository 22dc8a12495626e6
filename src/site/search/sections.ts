import type { Nodes } from "mdast";
import { markdownToMdast, mdxToMdast } from "satteri";
import type { Section } from "./format.ts";

const options = { features: { gfm: true, math: true, frontmatter: false } };
const INLINE = /^(text|inlineCode|emphasis|strong|delete|link|linkReference|mdxJsxTextElement)$/;
const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"' };

/** One space between words, and composed Hangul, as every query is. */
export function tidy(text: string): string {
  return text.normalize("NFC").replace(/\s+/g, " ").trim();
}

/** What a reader sees of a node. Code blocks and TeX commands would only bury the prose. */
function ownText(node: Nodes): string {
  switch (node.type) {
    case "text":
      // This parser leaves the stars of **bold(that)**를 where the page's own does not.
      return node.value.replace(/\*\*/g, "");
    case "inlineCode":
      return node.value;
    case "inlineMath":
      return /[\\{]/.test(node.value) ? "…" : node.value;
    case "html":
      return node.value
        .replace(/<!--[\s\S]*?-->|<(script|style|pre)\b[\s\S]*?<\/\1>|<[^>]*>/gi, " ")
        .replace(/&(#?\w+);/g, (_, name: string) => ENTITIES[name] ?? " ");
    case "mdxJsxFlowElement":
    case "mdxJsxTextElement": {
      if (node.name === "Value") return "…";
      const ask = node.attributes.find((it) => it.type === "mdxJsxAttribute" && it.name === "ask");
      return typeof ask?.value === "string" ? `${ask.value.replaceAll("`", "")} ` : "";
    }
    default:
      return "";
  }
}

/**
 * Splits a note's source at its headings. `ids` are the page's own heading ids, in order.
 * The native parser is used since the page's own takes as long again as the rest of the index.
 */
export function sectionsOf(source: string, format: "md" | "mdx", ids: string[]): Section[] {
  let section: Section = { id: "", heading: "", text: "" };
  const sections = [section];
  const read = (node: Nodes, into: "heading" | "text"): void => {
    if (node.type === "heading") {
      section = { id: ids[sections.length - 1] ?? "", heading: "", text: "" };
      sections.push(section);
    }
    section[into] += ownText(node);
    for (const child of "children" in node ? node.children : []) {
      read(child, node.type === "heading" ? "heading" : into);
    }
    if (!INLINE.test(node.type) && node.type !== "inlineMath") section[into] += " ";
  };
  read((format === "mdx" ? mdxToMdast : markdownToMdast)(source, options) as Nodes, "text");
  return sections.map(({ id, heading, text }) => ({
    id,
    heading: tidy(heading),
    text: tidy(text),
  }));
}
