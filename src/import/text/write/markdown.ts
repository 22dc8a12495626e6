import type { InlineCode, List, ListItem, Root } from "mdast";
import { gfmToMarkdown } from "mdast-util-gfm";
import { type InlineMath, mathToMarkdown } from "mdast-util-math";
import { defaultHandlers, type Handle, type State, toMarkdown } from "mdast-util-to-markdown";
import { isRenderable } from "../formulas.ts";
import { emphasis } from "./emphasis.ts";
import { escaped } from "./escape.ts";
import { highlight } from "./highlight.ts";

const isIn = (state: State, name: string): boolean => (state.stack as string[]).includes(name);

const text: Handle = (node, _parent, state, { before, after }) =>
  escaped(node.value, {
    before,
    after,
    isInLabel: isIn(state, "label"),
    isInCell: isIn(state, "tableCell"),
    isInHeading: isIn(state, "headingAtx"),
  });

const inlineCode: Handle = (node: InlineCode, parent, state, info) => {
  const isInCell = isIn(state, "tableCell");
  // In a cell, nothing between backticks can stand for "\|".
  if (isInCell && node.value.includes("\\|"))
    return `<code>${text(node, parent, state, info)}</code>`;
  const code = defaultHandlers.inlineCode(node, parent, state);
  return isInCell ? code.replaceAll("|", "\\|") : code;
};

const inlineMath: Handle = ({ value }: InlineMath, parent, state, info) => {
  // A bar would end a table's cell.
  const bars: Record<string, string> = isIn(state, "tableCell")
    ? { "|": "\\vert ", "\\|": "\\Vert " }
    : {};
  const tex = value.replace(/\\.|\|/g, (sign) => bars[sign] ?? sign);
  if (tex !== value && !isRenderable(tex, false)) {
    return inlineCode({ type: "inlineCode", value: `$${value}$` }, parent, state, info);
  }
  return tex.includes("$") ? `$$ ${tex} $$` : `$${tex}$`;
};

const listItem: Handle = (node: ListItem, parent, state, info) => {
  // Given the whole list, the library would search it for each item's number.
  const start = ((parent as List).start ?? 1) + (state.indexStack.at(-1) ?? 0);
  return defaultHandlers.listItem(
    node,
    { ...(parent as List), start, children: [node] },
    state,
    info,
  );
};

const lineBreak: Handle = (_node, _parent, state) =>
  isIn(state, "tableCell") || isIn(state, "headingAtx") ? "<br />" : "\\\n";

export function writeMarkdown(root: Root): string {
  return toMarkdown(root, {
    bullet: "-",
    rule: "-",
    // MDX has no <https://…>, and a note may be renamed to .mdx.
    resourceLink: true,
    extensions: [gfmToMarkdown({ tablePipeAlign: false }), mathToMarkdown()],
    handlers: {
      text,
      inlineCode,
      inlineMath,
      listItem,
      break: lineBreak,
      emphasis,
      strong: emphasis,
      delete: emphasis,
      highlight,
    },
  });
}
