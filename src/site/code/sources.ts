import { hash } from "node:crypto";
import { files, stock } from "virtual:puri/sources";
import { memo } from "../../core/memo.ts";
import { type FolderSources, folderSources } from "../../problems/sources.ts";

/** The folders of `solvers/` that hold a problem. */
export const solverSlugs: string[] = files.flatMap(
  ({ path }) => /^solvers\/([^_/][^/]*)\/problem\.ts$/.exec(path)?.[1] ?? [],
);

const sourcesOf = memo((slug) => folderSources(slug, files, stock));

export function folderOf(slug: string, reference?: string): FolderSources {
  return { ...sourcesOf(slug), reference };
}

const stockHash = hash("sha1", JSON.stringify(stock));

/** Stands for all the text that a folder's listings are made from. */
export function textOf(slug: string): string {
  const folders = [slug, "_common"].map((name) => `solvers/${name}/`);
  return JSON.stringify([
    stockHash,
    files.filter(({ path }) => folders.some((each) => path.startsWith(each))),
  ]);
}
