import type { Element, ElementContent } from "hast";
import { isCalloutKind } from "../../../site/callouts/kinds.ts";
import type { ConversionContext } from "../context.ts";
import { attribute, element, text } from "./tree.ts";

/** The boxes of GitHub, Obsidian, Notion, Docusaurus, MkDocs, Starlight, VitePress and Jekyll themes. */
const BOX =
  /(^| )(markdown-alert|callout|(theme-)?admonition|starlight-aside|custom-(block|container)|prompt-(tip|info|warning|danger)|notice--\w+)( |$)/;
const TITLE =
  /(^| )(\S*(alert|callout|admonition|aside|block|container)[-_]+title|admonitionHeading\S*)( |$)/;

function kindOf(node: Element, { flavour }: ConversionContext): string | undefined {
  if (!/^(div|aside|blockquote|details|figure|p)$/.test(node.tagName)) return undefined;
  const classes = attribute(node, "class");
  // Notion's Markdown has a bare <aside>, which in a page is a sidebar. So may a "notice" be.
  const isPlain = flavour !== "html" && (node.tagName === "aside" || classes === "notice");
  if (!isPlain && !BOX.test(classes)) return undefined;
  const own = attribute(node, "data-callout");
  if (/^\p{L}[\p{L}\d-]*$/u.test(own)) return own;
  return classes.split(/[\s-]+/).find(isCalloutKind) ?? "note";
}

/** A title's words and marks, without its icon or its blocks. */
function titleOf(node: ElementContent): ElementContent[] {
  if (node.type !== "element") return [node];
  if (node.tagName === "svg") return [];
  const isWrapper = /^(div|p|span|summary)$/.test(node.tagName);
  return isWrapper ? node.children.flatMap(titleOf) : [node];
}

/** Another tool's callout as a quotation whose first paragraph is `[!kind] Title`. */
export function asCallout(node: Element, context: ConversionContext): Element | undefined {
  const kind = kindOf(node, context);
  if (!kind) return undefined;
  const first = node.children.find((child) => child.type === "element");
  const title =
    first && (first.tagName === "summary" || TITLE.test(attribute(first, "class")))
      ? first
      : undefined;
  const foldOfDetails = "open" in node.properties ? "+" : "-";
  const fold =
    node.tagName === "details"
      ? foldOfDetails
      : attribute(node, "data-callout-fold").replace(/[^+-]/g, "").slice(0, 1);
  const opening = element("p", [text(`[!${kind}]${fold} `), ...(title ? titleOf(title) : [])]);
  return element("blockquote", [opening, ...node.children.filter((child) => child !== title)]);
}
