import type { InlineCode, Root } from "mdast";
import { gfmToMarkdown } from "mdast-util-gfm";
import { type InlineMath, mathToMarkdown } from "mdast-util-math";
import { defaultHandlers, type Handle, type State, toMarkdown } from "mdast-util-to-markdown";
import { cjkFriendlyToMarkdown } from "mdast-util-to-markdown-cjk-friendly";
import { escaped } from "./escape.ts";

const isIn = (state: State, name: string): boolean => (state.stack as string[]).includes(name);

const text: Handle = (node, _parent, state, { before, after }) =>
  isIn(state, "autolink")
    ? node.value
    : escaped(node.value, {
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

const inlineMath: Handle = ({ value }: InlineMath, _parent, state) => {
  const tex = value.replace(/\\[^$|]|\\?[$|]/g, (sign) => {
    if (sign.endsWith("$")) return "\\textdollar ";
    if (!sign.endsWith("|") || !isIn(state, "tableCell")) return sign;
    return sign === "|" ? "\\vert " : "\\Vert ";
  });
  return `$${tex}$`;
};

const lineBreak: Handle = (_node, _parent, state) =>
  isIn(state, "tableCell") || isIn(state, "headingAtx") ? "<br>" : "\\\n";

export function writeMarkdown(root: Root): string {
  return toMarkdown(root, {
    bullet: "-",
    rule: "-",
    extensions: [
      gfmToMarkdown({ tablePipeAlign: false }),
      mathToMarkdown(),
      cjkFriendlyToMarkdown(),
    ],
    handlers: { text, inlineCode, inlineMath, break: lineBreak },
  });
}
