import type { Element } from "hast";

/** What Markdown wrote in a `<code>`, or in the `<code>` of a `<pre>`. */
export function codeIn(element: Element): { language?: string; text: string } | undefined {
  const code = element.tagName === "pre" ? element.children[0] : element;
  if (code?.type !== "element" || code.tagName !== "code") return undefined;
  return {
    language: String(code.properties.className).match(/language-([^,]+)/)?.[1],
    text: code.children.map((child) => (child.type === "text" ? child.value : "")).join(""),
  };
}
