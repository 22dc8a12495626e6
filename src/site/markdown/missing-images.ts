import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Root } from "mdast";
import { dependOn } from "../cache/cached.ts";
import { decoded } from "./published-url.ts";
import { visit } from "./visit.ts";

/**
 * Astro stops at the first image that it cannot find, and names no line. Hidden from Astro as a
 * plain `<img>`, each one reaches the link check, which reports them all.
 */
export function remarkMissingImages() {
  return (tree: Root, { path }: { path?: string }): void => {
    const defined = new Map<string, string>();
    visit(tree, "definition", ({ identifier, url }) => void defined.set(identifier, url));
    visit(tree, (node, index, parent) => {
      if (node.type !== "image" && node.type !== "imageReference") return;
      const src = node.type === "image" ? node.url : defined.get(node.identifier);
      if (!path || !src || !parent || index === undefined) return;
      if (URL.canParse(src) || src.startsWith("/")) return;
      if (existsSync(dependOn(resolve(dirname(path), decoded(src))))) return;
      const data = { hName: "img", hProperties: { src, alt: node.alt ?? "" } };
      parent.children[index] = { type: "emphasis", children: [], data };
    });
  };
}
