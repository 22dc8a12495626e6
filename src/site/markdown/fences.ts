import type { Element, ElementContent, Root } from "hast";
import { fromHtml } from "hast-util-from-html";
import { visit } from "unist-util-visit";
import { highlight } from "../code/highlight.ts";
import { codeIn } from "./code-element.ts";

/** Highlights fenced code in the colours of the listings. */
export function rehypeFences() {
  return async (tree: Root): Promise<void> => {
    const fences: Element[] = [];
    visit(tree, "element", (element) => {
      if (element.tagName === "pre") fences.push(element);
    });
    for (const fence of fences) {
      const code = codeIn(fence);
      if (!code) continue;
      const lines = await highlight(code.text.replace(/\n$/, ""), code.language ?? "text");
      const html = `<code>${lines.join("\n")}</code>`;
      fence.children = fromHtml(html, { fragment: true }).children as ElementContent[];
      fence.properties.tabIndex = 0;
    }
  };
}
