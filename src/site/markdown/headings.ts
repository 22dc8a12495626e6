import type { MarkdownHeading } from "astro";
import type { Element, Root } from "hast";
import { visit } from "./visit.ts";

/** The ids that the page around a note takes, and its islands. */
const PAGE_IDS =
  /^(main|notice|fence-copy|judge-keys|note-(input|answer)(-\w+)?|(program|listing-.+)-code|figure-[a-z].*)$/;

/** Gives a new id to each heading whose own is empty, taken by the page, or in decomposed Hangul. */
export function rehypeUsableIds() {
  return (tree: Root, file: { data: object }): void => {
    const headings: Element[] = [];
    visit(tree, "element", (element) => {
      if (/^h[1-6]$/.test(element.tagName)) headings.push(element);
    });
    const taken = new Set(headings.map(({ properties }) => properties.id));
    const moved = new Map<string, string>();
    for (const { properties } of headings) {
      const own = String(properties.id);
      // An emoji leaves nothing in an id but its variation selector.
      const isEmpty = !/[\p{L}\p{N}-]/u.test(own);
      const wanted = isEmpty
        ? "section"
        : PAGE_IDS.test(own)
          ? `section-${own}`
          : own.normalize("NFC");
      if (wanted === own) continue;
      properties.id = wanted;
      for (let count = 1; taken.has(properties.id); count++) properties.id = `${wanted}-${count}`;
      taken.add(properties.id);
      moved.set(`#${own}`, `#${properties.id}`);
    }
    // Astro has listed the headings already, and the contents are made from that list.
    const { astro } = file.data as { astro: { headings: MarkdownHeading[] } };
    for (const listed of astro.headings) {
      listed.slug = moved.get(`#${listed.slug}`)?.slice(1) ?? listed.slug;
    }
    moved.delete("#");
    visit(tree, { tagName: "a" }, ({ properties }) => {
      properties.href = moved.get(String(properties.href)) ?? properties.href;
    });
  };
}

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
