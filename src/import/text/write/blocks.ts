import type { Element, ElementContent } from "hast";
import type {
  BlockContent,
  Heading,
  List,
  ListItem,
  PhrasingContent,
  RootContent,
  Table,
} from "mdast";
import { type Verbatim, verbatimOf } from "../html/code.ts";
import { isBlock } from "../html/tags.ts";
import { attribute } from "../html/tree.ts";
import { withCalloutLine } from "./callouts.ts";
import { footnoteName, phrasingOf } from "./phrasing.ts";

/** Sanitised HTML as blocks of Markdown. */
export function blocksOf(nodes: ElementContent[]): BlockContent[] {
  const blocks: RootContent[][] = [];
  let run: ElementContent[] = [];
  const flush = () => {
    blocks.push(paragraphs(phrasingOf(run)));
    run = [];
  };
  for (const node of nodes) {
    if (node.type === "element" && isBlock(node.tagName)) {
      flush();
      blocks.push(block(node));
    } else run.push(node);
  }
  flush();
  return withoutEmptyFences(blocks.flat()) as BlockContent[];
}

/** A parser moves a table of numbered code out of its `<pre>`, which keeps only the language. */
function withoutEmptyFences(blocks: RootContent[]): RootContent[] {
  return blocks.filter((block, at) => {
    if (block.type !== "code" || block.value.trim()) return true;
    const next = blocks[at + 1];
    if (next?.type === "code") next.lang ??= block.lang;
    return false;
  });
}

/** Two `<br>`s in a row separate paragraphs. */
function paragraphs(content: PhrasingContent[]): BlockContent[] {
  const groups: PhrasingContent[][] = [[]];
  for (const node of content) {
    const group = groups[groups.length - 1];
    if (node.type !== "break") group.push(node);
    else if (group.at(-1)?.type === "break") {
      group.pop();
      groups.push([]);
    } else if (group.length > 0) group.push(node);
  }
  return groups
    .filter((group) => group.length > 0)
    .map((children) => ({ type: "paragraph", children }));
}

function block(node: Element): RootContent[] {
  const { tagName, children } = node;
  if (tagName === "pre") return [listing(verbatimOf(node))];
  if (tagName === "hr") return [{ type: "thematicBreak" }];
  if (tagName === "table") return [table(node)];
  if (tagName === "ul" || tagName === "ol") return list(node);
  if (tagName === "details") return details(node);
  const content = blocksOf(children);
  if (content.length === 0) return [];
  if (tagName === "blockquote") return [{ type: "blockquote", children: withCalloutLine(content) }];
  if (node.properties.dataFootnote) {
    return [{ type: "footnoteDefinition", identifier: footnoteName(node), children: content }];
  }
  const [first, ...rest] = content;
  if (!/^h\d$/.test(tagName) || first.type !== "paragraph") return content;
  const depth = Number(tagName[1]) as Heading["depth"];
  const data = { hProperties: { id: attribute(node, "id") } } as Heading["data"];
  return [{ type: "heading", depth, children: first.children, data }, ...rest];
}

function listing({ value, isMath, info = "" }: Verbatim): RootContent {
  if (isMath) return { type: "math", value };
  const [lang, ...meta] = info.replaceAll("`", "").trim().split(/\s+/);
  return { type: "code", lang: lang || null, meta: meta.join(" ") || null, value };
}

function list(node: Element): List[] {
  const items: ListItem[] = [];
  for (const child of node.children) {
    const isItem = child.type === "element" && child.tagName === "li";
    const children = blocksOf(isItem ? child.children : [child]);
    // Editors put a nested list beside its item, not inside it.
    if (isItem || (items.length === 0 && children.length > 0))
      items.push({ type: "listItem", children });
    else for (const stray of children) items[items.length - 1].children.push(stray);
  }
  for (const item of items) {
    item.spread = item.children
      .slice(1)
      .some((next, index) => !needsNoBlankLine(item.children[index], next));
    const first = item.children[0]?.type === "paragraph" ? item.children[0].children[0] : undefined;
    if (first?.type !== "text" || !/^\[[ x]\] ./i.test(first.value)) continue;
    item.checked = first.value[1] !== " ";
    first.value = first.value.slice(4);
  }
  if (items.every((item) => item.children.length === 0)) return [];
  const start = node.tagName === "ol" ? Number(node.properties.start ?? 1) : undefined;
  const spread = items.some((item) => item.spread);
  return [{ type: "list", ordered: start !== undefined, start, spread, children: items }];
}

function needsNoBlankLine(before: RootContent, next: RootContent): boolean {
  if (before.type !== "paragraph") return false;
  if (next.type !== "list") return next.type === "code";
  return (next.start ?? 1) === 1 && next.children[0].children[0]?.type === "paragraph";
}

function table(node: Element): Table {
  const rows = (node.children as Element[]).map((row) => row.children as Element[]);
  return {
    type: "table",
    align: rows[0].map(
      (cell) =>
        (["center", "right"] as const).find((side) => side === cell.properties.align) ?? null,
    ),
    children: rows.map((cells) => ({
      type: "tableRow",
      children: cells.map((cell) => ({ type: "tableCell", children: phrasingOf(cell.children) })),
    })),
  };
}

function details(node: Element): RootContent[] {
  const summary = node.children.find((child) => "tagName" in child && child.tagName === "summary");
  const html = (value: string): RootContent => ({ type: "html", value });
  const [title, ...more] = summary ? blocksOf([summary]) : [];
  const words = title?.type === "paragraph" && title.children.length === 1 && title.children[0];
  const heading =
    words && words.type === "text"
      ? [
          html(
            `<details>\n<summary>${words.value.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll("{", "&#123;")}</summary>`,
          ),
        ]
      : title
        ? [html("<details>\n<summary>"), title, html("</summary>")]
        : [html("<details>")];
  const content = blocksOf(node.children.filter((child) => child !== summary));
  return [...heading, ...more, ...content, html("</details>")];
}
