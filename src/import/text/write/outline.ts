import Slugger, { slug } from "github-slugger";
import type { Heading, Link, Nodes, Paragraph, Root } from "mdast";
import { toString as wordsOf } from "mdast-util-to-string";
import { localized } from "../../../core/messages.ts";
import { decoded } from "../../../site/markdown/published-url.ts";
import { type ConversionContext, quoted } from "../context.ts";
import { joined } from "./phrasing.ts";

function walk(node: Nodes, visit: (node: Nodes) => void): void {
  visit(node);
  if ("children" in node) for (const child of node.children) walk(child, visit);
}

function headingsOf(root: Root): Heading[] {
  const headings: Heading[] = [];
  walk(root, (node) => node.type === "heading" && headings.push(node));
  return headings;
}

/** Points each link within the note at its heading's new id, and unlinks those that have none. */
export function fixAnchors(root: Root, context: ConversionContext): void {
  const slugger = new Slugger();
  const ids = new Map<string, string>();
  for (const heading of headingsOf(root)) {
    const words = wordsOf(heading, { includeHtml: false, includeImageAlt: false });
    const id = slugger.slug(words);
    // The site's id for a heading with a footnote or a line break cannot be foreseen from its words.
    if (heading.children.some(({ type }) => type === "footnoteReference" || type === "break"))
      continue;
    const old = (heading.data as { hProperties: { id: string } }).hProperties.id;
    for (const name of [old, id]) if (id && name && !ids.has(name)) ids.set(name, id);
  }

  walk(root, (parent) => {
    if (!("children" in parent)) return;
    const isAnchor = (node: Nodes): node is Link =>
      node.type === "link" && node.url.startsWith("#");
    if (!parent.children.some(isAnchor)) return;
    const fixed = (parent as Paragraph).children.flatMap((node) => {
      if (!isAnchor(node)) return [node];
      const name = decoded(node.url.slice(1));
      const id = ids.get(name) ?? ids.get(slug(name));
      if (id) return [{ ...node, url: `#${id}` }];
      context.warnings.add(
        localized({
          en: `The link to ${quoted(node.url)} leads nowhere. Its words were kept.`,
          ko: `${quoted(node.url)} 링크는 가리키는 곳이 없어 글자만 남겼습니다.`,
        }),
      );
      return node.children;
    });
    (parent as Paragraph).children = joined(fixed);
  });
}

/** A quote of one heading, with or without a rule under it, only decorates that heading. */
export function unquoteHeadings(root: Root): void {
  const quotedHeading = (node?: Nodes): Heading | undefined =>
    node?.type === "blockquote" && node.children.length === 1 && node.children[0].type === "heading"
      ? node.children[0]
      : undefined;
  root.children = root.children.flatMap((node, index, all) =>
    node.type === "thematicBreak" && quotedHeading(all[index - 1])
      ? []
      : (quotedHeading(node) ?? node),
  );
}

/**
 * Moves the headings so that the highest is an h2, if it is an h1, which only the page's title may
 * be, or if it lies below h3, the last rank in a page's contents.
 */
export function rankHeadings(root: Root): void {
  const headings = headingsOf(root);
  const top = headings.reduce((least, { depth }) => Math.min(least, depth), 6);
  if (top === 2 || top === 3) return;
  for (const heading of headings) {
    heading.depth = Math.min(6, heading.depth + 2 - top) as Heading["depth"];
  }
}

/**
 * An unreferenced footnote would not be rendered, so it becomes ordinary text in the same place.
 */
export function fixFootnotes(root: Root): void {
  const used = new Set<string>();
  for (const block of root.children) {
    if (block.type === "footnoteDefinition") continue;
    walk(block, (node) => node.type === "footnoteReference" && used.add(node.identifier));
  }
  root.children = root.children.flatMap((block) =>
    block.type === "footnoteDefinition" && !used.delete(block.identifier)
      ? block.children
      : [block],
  );
}
