import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";

const LENGTH = 160;

/** The first paragraph of a note's Markdown, as plain text that fits a card. */
export function openingOf(markdown: string): string {
  const paragraph = fromMarkdown(markdown.slice(0, 3000))
    .children.filter((node) => node.type === "paragraph")
    .map((node) => plain(node).replace(/\s+/g, " ").trim())
    // MDX statements and tags, formulas and tables all look like paragraphs to this parser.
    .find((text) => text && !/^(import .*["']|export (const|function)|\$\$|[|{<])/.test(text));
  const letters = [...(paragraph ?? "").replace(/\$([^$ ][^$]*)\$(?!\d)/g, "$1")];
  if (letters.length <= LENGTH) return letters.join("");
  const cut = letters.slice(0, LENGTH).join("");
  return `${cut.replace(/ \S{0,20}$/, "")}…`;
}

function plain(node: Nodes): string {
  if (node.type === "text") return node.value.replace(/\*\*|~~/g, "");
  if (node.type === "inlineCode") return node.value;
  if (node.type === "break") return " ";
  return "children" in node ? node.children.map(plain).join("") : "";
}
