import type { Root } from "hast";
import { visit } from "./visit.ts";

/** This many characters fit on a phone's line with room to spare. */
const SHORT = 24;

/** Keeps a short code span such as `2 2 0` on one line. A longer one may still fold. */
export function rehypeShortCode(): (tree: Root) => void {
  return (tree) =>
    visit(tree, "element", (node, _index, parent) => {
      const isBlock = parent?.type === "element" && parent.tagName === "pre";
      const [text] = node.children;
      if (node.tagName !== "code" || isBlock || text?.type !== "text") return;
      if (text.value.length <= SHORT && /\W/.test(text.value))
        node.properties.className = ["whole"];
    });
}
