import type { Element, Nodes } from "hast";
import { Parser } from "htmlparser2";

/** Inside these, an image is pressed for another reason, or cannot be wrapped. */
export const HOLDS_IMAGE = /^(a|button|summary|label|picture|svg|noscript|template)$/;

interface JsxElement {
  name: string | null;
  attributes: { name?: string; value?: string | null | { value: string } }[];
}

const image = (properties: Element["properties"]): Element => ({
  type: "element",
  tagName: "img",
  properties,
  children: [],
});

export function nameOf(node: Nodes): string {
  return node.type === "element" ? node.tagName : ((node as Partial<JsxElement>).name ?? "");
}

/** A JSX `<img>` as an element, unless it has code in an attribute. */
export function imageOfJsx(node: Nodes): Element | undefined {
  if (!node.type.startsWith("mdxJsx") || nameOf(node) !== "img") return undefined;
  const properties: Element["properties"] = {};
  for (const { name, value } of (node as unknown as JsxElement).attributes) {
    const isCode = typeof value === "object" && value !== null;
    if (!name || (isCode && !/^\d+$/.test(value.value))) return undefined;
    properties[name === "className" ? "class" : name] = isCode ? value.value : (value ?? "");
  }
  return image(properties);
}

/**
 * Reads the raw HTML of one `.md` file, piece by piece in order, and cuts each `<img>` out of it as
 * an element. Astro parses the pieces together again, after the plugins.
 */
export function rawImageCutter(): (html: string) => { node: Nodes; isHeld: boolean }[] {
  let depth = 0;
  return (html) => {
    const parts: { node: Nodes; isHeld: boolean }[] = [];
    const add = (node: Nodes): void => void parts.push({ node, isHeld: depth > 0 });
    let from = 0;
    const addRaw = (to: number): void => {
      const value = html.slice(from, to);
      for (const [, slash, name] of value.matchAll(/<(\/?)([a-z]+)/gi)) {
        if (HOLDS_IMAGE.test(name.toLowerCase())) depth = Math.max(0, depth + (slash ? -1 : 1));
      }
      add({ type: "raw", value } as unknown as Nodes);
    };
    const parser = new Parser({
      onopentag(name, attributes) {
        if (name !== "img") return;
        addRaw(parser.startIndex);
        add(image(attributes));
        from = parser.endIndex + 1;
      },
    });
    if (/<img/i.test(html)) parser.end(html);
    addRaw(html.length);
    return parts;
  };
}
