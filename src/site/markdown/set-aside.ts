import type { RehypePlugin } from "@astrojs/markdown-remark";
import type { ElementContent, Root } from "hast";
import type { NoteFile } from "./note-file.ts";
import { SKIP, visit } from "./visit.ts";

const setAside = new WeakMap<NoteFile, ElementContent[][]>();

/**
 * Hides the insides of fences and formulas, which are most of a note's elements, from the steps that
 * Astro adds for a `.md` file. Those would walk them, and parse them again as HTML.
 */
export function rehypeSetAside(this: ThisParameterType<RehypePlugin>) {
  // A plugin that is added from here runs after all others, Astro's too.
  this.use(rehypePutBack);
  return (tree: Root, file: NoteFile): void => {
    if (file.path?.endsWith(".mdx")) return;
    const aside: ElementContent[][] = [];
    setAside.set(file, aside);
    visit(tree, "element", (element) => {
      if (element.tagName !== "pre" && element.tagName !== "math") return;
      element.properties.dataSetAside = String(aside.push(element.children) - 1);
      element.children = [];
      return SKIP;
    });
  };
}

function rehypePutBack() {
  return (tree: Root, file: NoteFile): void => {
    const aside = setAside.get(file);
    if (!aside?.length) return;
    visit(tree, "element", (element) => {
      const { dataSetAside, ...properties } = element.properties;
      const children = aside[Number(dataSetAside)];
      if (!children) return;
      Object.assign(element, { properties, children });
      return SKIP;
    });
  };
}
