import type { Root } from "mdast";
import { visit } from "./visit.ts";

/** A tag with no attribute that has a value. */
const BARE_TAG = /<\/?([a-z][a-z\d]*)(?:\s[^<>=]*)?(?<!\/)>/gi;
const NEEDS_NO_PARTNER =
  /^(br|hr|wbr|col|colgroup|p|li|d[dt]|t[dhr]|t(head|body|foot)|option)$|^[BH]R$/;

/**
 * Keeps as text what Markdown would swallow: the `<Integer>` of `List<Integer>`, which is a tag that
 * is never closed, the stars of `N*M and K*K`, and the signs of `$5 or $10`.
 */
export function remarkLiteralText() {
  return (tree: Root, file: { value: unknown }): void => {
    const source = String(file.value);
    const closed = new Set<string>();
    visit(tree, "html", ({ value }) => {
      for (const [, name] of value.matchAll(/<\/(\w+)\s*>/g)) closed.add(name);
    });
    visit(tree, (node, index = 0, parent) => {
      if (node.type === "html" && !/^\s*<(script|style|!--)/i.test(node.value)) {
        const escaped = node.value.replace(BARE_TAG, (tag, name) =>
          closed.has(name) ||
          (closed.has(name.toLowerCase()) && !/^[A-Z]([a-z]|$)/.test(name)) ||
          NEEDS_NO_PARTNER.test(name)
            ? tag
            : `&lt;${tag.slice(1)}`,
        );
        if (!/^&lt;[^<]*$/.test(escaped)) node.value = escaped;
        else if (parent && /^(root|listItem|blockquote)$/.test(parent.type)) {
          Object.assign(node, {
            type: "paragraph",
            children: [{ type: "text", value: node.value }],
          });
        } else Object.assign(node, { type: "text" });
      }
      const [start = 0, end = 0] = [node.position?.start.offset, node.position?.end.offset];
      if (node.type === "inlineMath" && /^\d\d$/.test(source[start + 1] + source[end])) {
        Object.assign(node, { type: "text", value: `$${node.value}$`, data: undefined });
      }
      if ((node.type !== "emphasis" && node.type !== "strong") || !parent) return;
      const stars = node.type === "strong" ? "**" : "*";
      const isOperator = (at: number): boolean =>
        at > 0 &&
        source.startsWith(stars, at) &&
        /^[a-z\d)\]]\*+[a-z\d(]/i.test(source.slice(at - 1, at + stars.length + 1));
      if (!isOperator(start) || !isOperator(end - stars.length)) return;
      const sign = { type: "text", value: stars } as const;
      parent.children.splice(index, 1, { ...sign }, ...node.children, { ...sign });
      return index;
    });
  };
}
