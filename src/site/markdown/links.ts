import type { Root } from "hast";
import { visit } from "unist-util-visit";
import { withBase } from "../base.ts";

/** Makes each heading a link to itself. Its own words name the link, in any language. */
export function rehypeHeadingLinks() {
  return (tree: Root): void => {
    visit(tree, "element", (heading) => {
      if (!/^h[2-4]$/.test(heading.tagName) || !heading.properties.id) return;
      let holdsLink = false;
      visit(heading, { tagName: "a" }, () => {
        holdsLink = true;
      });
      if (holdsLink) return;
      const properties = { className: ["anchor"], href: `#${heading.properties.id}` };
      heading.children = [
        { type: "element", tagName: "a", properties, children: heading.children },
      ];
    });
  };
}

/** Astro leaves a Markdown link such as `/notes/` without the site's base path. */
export function rehypeBaseLinks(base: string) {
  return (tree: Root): void => {
    visit(tree, "element", ({ properties }) => {
      for (const name of ["href", "src"]) {
        const url = properties[name];
        if (typeof url === "string" && /^\/(?!\/)/.test(url)) {
          properties[name] = withBase(url, base);
        }
      }
    });
  };
}
