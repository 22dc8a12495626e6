// Finds a note's `<Trace />` lines, in .md as in .mdx.
import type { Element } from "hast";
import { fromHtml } from "hast-util-from-html";
import type { Nodes, Root } from "mdast";
import { type ParserHost, wrapParser } from "../markdown/parser.ts";
import { visit } from "../markdown/visit.ts";

export interface TraceTag {
  /** The line as the author wrote it. */
  written: string;
  /** Null for one that is written as an expression. */
  attributes: Record<string, string | null>;
  isInline: boolean;
}

interface JsxNode {
  type: string;
  name?: string;
  attributes: { name?: string; value?: unknown }[];
}

const TAG =
  /^([ \t>]*)(<Trace(?:\s(?:"[^"]*"|'[^']*'|[^<>"'])+|\/)>)(?:<\/Trace>)?(?=[ \t]*\r?$)/gim;
/** Unlike a tag, a processing instruction needs no blank line around it, and may have several lines. */
const DISGUISED = /<\?puri (.*?)\?>/gs;
const DEFINES_ITS_OWN = /^(import|export)\b.*\bTrace\b/m;

const undisguised = (text: string): string => text.replace(DISGUISED, "$1");

function attributesOf(node: Nodes): TraceTag["attributes"] | undefined {
  if (node.type === "html" && /^\s*<Trace(\s[^>]*=|\s+card|\s*\/>)/i.test(node.value)) {
    const [{ properties }] = fromHtml(node.value.trim(), { fragment: true }).children as Element[];
    return Object.fromEntries(
      Object.entries(properties).map(([name, value]) => [name, `${value}`]),
    );
  }
  const { type, name, attributes } = node as unknown as JsxNode;
  if (!type.startsWith("mdxJsx") || name !== "Trace") return undefined;
  return Object.fromEntries(
    attributes.map(({ name = "...", value = null }) => {
      const expression = String(Object(value).value);
      const text = value === null || typeof value === "string" ? (value ?? "") : null;
      return [name, text ?? (/^(\d+|true|false)$/.test(expression) ? expression : null)];
    }),
  );
}

/** Turns each into a `<div>` that holds its `TraceTag` as JSON, for `rehypeFences` to fill. */
export function remarkTraceTags(this: ParserHost) {
  wrapParser(this, (text, parse, { path }) =>
    parse(path?.endsWith(".mdx") ? text : text.replace(TAG, "$1<?puri $2?>")),
  );
  return (tree: Root, file: { value: unknown; path?: string }): void => {
    const source = String(file.value);
    if (!/<Trace/i.test(source)) return;
    if (file.path?.endsWith(".mdx") && DEFINES_ITS_OWN.test(source)) return;
    visit(tree, (node, index, parent) => {
      if ("value" in node) node.value = undisguised(node.value);
      const attributes = attributesOf(node);
      if (!attributes || !parent || index === undefined) return;
      const written = undisguised(
        source.slice(node.position?.start.offset, node.position?.end.offset),
      ).trim();
      const isInline = !/^(root|listItem|blockquote|mdxJsxFlowElement)$/.test(parent.type);
      const dataTrace = JSON.stringify({ written, attributes, isInline } satisfies TraceTag);
      const data = { hName: "div", hProperties: { dataTrace } };
      parent.children[index] = { type: "paragraph", children: [], data };
    });
  };
}
