import type { Element, ElementContent } from "hast";
import type { PhrasingContent } from "mdast";
import { verbatimOf } from "../html/code.ts";
import { attribute } from "../html/tree.ts";

const STYLES = { strong: "strong", em: "emphasis", del: "delete", mark: "highlight" } as const;
const URL_IN_TEXT = /(?<![a-z\d])https?:\/\/[\w-](?:[\w\-.~:/?#@!$&+,;=%]|\([\w%-]*\))*/gi;

export function footnoteName(node: Element): string {
  return attribute(node, "dataFootnote").replace(
    /[^\p{L}\p{N}-]/gu,
    (sign) => `-${sign.codePointAt(0)}`,
  );
}

/** Sanitised inline HTML as Markdown, with its spaces as a browser would show them. */
export function phrasingOf(nodes: ElementContent[]): PhrasingContent[] {
  const content = joined(nodes.flatMap((node) => inline(node, false)));
  return trimEdges(content).core;
}

function inline(node: ElementContent, isInLink: boolean): PhrasingContent[] {
  if (node.type === "text") {
    const value = node.value.replace(/[ \t\n\r\f\u2028\u2029]+/g, " ");
    return isInLink || !value.includes("://") ? [{ type: "text", value }] : withLinks(value);
  }
  if (node.type !== "element") return [];
  const { tagName } = node;
  const given = (name: string) => attribute(node, name).replace(/\s+/g, " ");
  const title = given("title") || null;
  if (tagName === "br") return [{ type: "break" }];
  if (tagName === "img") return [{ type: "image", url: given("src"), alt: given("alt"), title }];
  if (node.properties.dataFootnote)
    return [{ type: "footnoteReference", identifier: footnoteName(node) }];
  if (node.data) {
    const { value, isMath } = verbatimOf(node);
    const line = value.replace(/[\r\n]/g, " ");
    return line ? [{ type: isMath ? "inlineMath" : "inlineCode", value: line }] : [];
  }

  const content = joined(
    node.children.flatMap((child) => inline(child, isInLink || tagName === "a")),
  );
  // Markdown's marks must touch the words that they enclose.
  const { before, core, after } = trimEdges(content);
  if (core.length === 0) return content;
  if (tagName === "a" && given("href") && !isInLink) {
    return [...before, { type: "link", url: given("href"), title, children: core }, ...after];
  }
  if (tagName in STYLES) {
    return [...before, { type: STYLES[tagName as keyof typeof STYLES], children: core }, ...after];
  }
  if (!/^(u|sub|sup|kbd)$/.test(tagName)) return content;
  const tag = (value: string): PhrasingContent => ({ type: "html", value });
  return [...before, tag(`<${tagName}>`), ...core, tag(`</${tagName}>`), ...after];
}

/**
 * Makes bare URLs explicit links. The site's autolinker would include a Korean particle that
 * follows.
 */
function withLinks(value: string): PhrasingContent[] {
  const nodes: PhrasingContent[] = [];
  let from = 0;
  for (const { 0: found, index } of value.matchAll(URL_IN_TEXT)) {
    let end = found.length;
    while (".,;:!?~".includes(found[end - 1])) end--;
    const path = /[/=#]$/.test(found)
      ? /^[가-힣][가-힣\w\-/%]*/.exec(value.slice(index + end, index + end + 300))
      : null;
    const url = found.slice(0, end) + (path && path[0].length > 2 ? path[0] : "");
    if (index < from || !URL.canParse(url)) continue;
    nodes.push({ type: "text", value: value.slice(from, index) });
    nodes.push({ type: "link", url, children: [{ type: "text", value: url }] });
    from = index + url.length;
  }
  return [...nodes, { type: "text", value: value.slice(from) }];
}

/** Merges adjacent nodes of the same type, whose delimiters would otherwise run together. */
export function joined(nodes: PhrasingContent[]): PhrasingContent[] {
  const result: PhrasingContent[] = [];
  const grown = new Set<{ children: PhrasingContent[] }>();
  for (const node of nodes) {
    const last = result.at(-1);
    if (node.type === "text" && !node.value) continue;
    if (last?.type !== node.type) result.push(node);
    else if (node.type === "text" || node.type === "inlineCode")
      (last as typeof node).value += node.value;
    else if (node.type === "inlineMath") result.push({ type: "text", value: " " }, node);
    else if (
      node.type === "strong" ||
      node.type === "emphasis" ||
      node.type === "delete" ||
      node.type === "highlight"
    ) {
      for (const child of node.children) (last as typeof node).children.push(child);
      grown.add(last as typeof node);
    } else result.push(node);
  }
  for (const parent of grown) parent.children = joined(parent.children);
  for (const [index, node] of result.entries()) {
    if (node.type !== "text") continue;
    node.value = node.value.replace(/ {2,}/g, " ");
    if (result[index + 1]?.type === "break") node.value = node.value.trimEnd();
    if (result[index - 1]?.type === "break") node.value = node.value.replace(/^ /, "");
  }
  return result.filter((node) => node.type !== "text" || node.value);
}

function trimEdges(
  nodes: PhrasingContent[],
): Record<"before" | "core" | "after", PhrasingContent[]> {
  const isContent = (node: PhrasingContent) =>
    node.type === "text" ? /\S/.test(node.value) : node.type !== "break";
  const start = nodes.findIndex(isContent);
  if (start < 0) return { before: nodes, core: [], after: [] };
  const end = nodes.findLastIndex(isContent) + 1;
  const [before, core, after] = [nodes.slice(0, start), nodes.slice(start, end), nodes.slice(end)];
  const [first, last] = [core[0], core[core.length - 1]];
  if (first.type === "text" && /^\s/.test(first.value)) {
    first.value = first.value.trimStart();
    before.push({ type: "text", value: " " });
  }
  if (last.type === "text" && last.value !== last.value.trimEnd()) {
    last.value = last.value.trimEnd();
    after.unshift({ type: "text", value: " " });
  }
  return { before, core, after };
}
