import type { Root } from "hast";
import { SKIP, visit } from "unist-util-visit";

/** Lets a wide table scroll by itself, by keyboard too, so that the page never has to. */
export function rehypeScrollingTables() {
  return (tree: Root): void => {
    visit(tree, "element", (table, index, parent) => {
      if (table.tagName !== "table" || !parent || index === undefined) return;
      const properties = { className: ["table-scroll"], tabIndex: 0 };
      parent.children[index] = { type: "element", tagName: "div", properties, children: [table] };
      return SKIP;
    });
  };
}
