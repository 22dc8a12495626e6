import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Root } from "mdast";
import { dependOn } from "../cache/cached.ts";
import { sampleSlugs } from "../content/samples.ts";
import type { SiteLocation } from "./published-url.ts";
import { visit } from "./visit.ts";

/** Any sample note may be deleted, so another sample's link to it becomes its words. */
export function remarkDeletedSamples({ root }: SiteLocation) {
  return (tree: Root, { path = "" }: { path?: string }): void => {
    visit(tree, "link", (link, index, parent) => {
      const target = /^\.\.\/([\w-]+)\//.exec(link.url)?.[1];
      if (!target || !parent || index === undefined) return;
      const samples = sampleSlugs(root);
      if (!samples.includes(target) || !samples.includes(basename(dirname(path)))) return;
      if (existsSync(dependOn(join(root, "content", "notes", target)))) return;
      parent.children.splice(index, 1, ...link.children);
      return index;
    });
  };
}
