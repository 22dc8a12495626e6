// Gives back what a fence said before a highlighter drew it: its language, diff marks and tabs.
import type { Element, ElementContent } from "hast";
import { attribute, findAll, text, textOf } from "./tree.ts";

const hasClass = (node: ElementContent, name: RegExp): boolean =>
  node.type === "element" &&
  attribute(node, "class")
    .split(" ")
    .some((each) => name.test(each));
const isPre = ({ tagName }: Element): boolean => tagName === "pre";

/** Shiki's and Expressive Code's lines. */
const isLine = (node: Element): boolean => hasClass(node, /^(ec-)?line$/);

function signOf(line: Element): string {
  if (hasClass(line, /^(add|ins)$/)) return "+";
  return hasClass(line, /^(remove|del)$/) ? "-" : " ";
}

/** Puts a sign before each line, if any is marked as added or removed. True if it did. */
export function restoreSigns(pre: Element): boolean {
  const lines = findAll(pre, isLine);
  if (lines.every((line) => signOf(line) === " ")) return false;
  for (const line of lines) {
    const [code = line] = findAll(line, (part) => hasClass(part, /^code$/));
    code.children.unshift(text(signOf(line)));
  }
  return true;
}

/** The row of tabs in Docusaurus, Starlight, VitePress and MkDocs. */
const isTabRow = (node: ElementContent): boolean =>
  hasClass(node, /^(tabs|tabbed-labels|tablist-wrapper)$/) ||
  (node.type === "element" && attribute(node, "role") === "tablist");
const isBadge = (node: ElementContent): boolean => hasClass(node, /^(lang|copy)$/);

function holdsOnlyCode(node: ElementContent): boolean {
  if (node.type !== "element") return !textOf(node).trim();
  if (isPre(node) || isBadge(node) || node.tagName === "button") return true;
  return node.tagName !== "img" && node.children.every(holdsOnlyCode);
}

/**
 * Hands a wrapper's language down to its code, as Rouge and VitePress need, and takes out the
 * labels that the site draws itself, which would keep neighbouring fences from becoming tabs.
 */
export function unwrapFences(wrapper: Element): void {
  if (wrapper.tagName !== "div" && wrapper.tagName !== "starlight-tabs") return;
  const language = /(?:^| )language-(\S+)/.exec(attribute(wrapper, "class"))?.[1];
  if (!language && !wrapper.children.some(isTabRow)) return;
  const fences = findAll(wrapper, isPre);
  const rest = wrapper.children.filter((child) => !isTabRow(child) && !isBadge(child));
  if (fences.length === 0 || !rest.every(holdsOnlyCode)) return;
  wrapper.children = rest;
  if (language) for (const { properties } of fences) properties["data-language"] ??= language;
}
