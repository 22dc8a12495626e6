import { files, stock } from "virtual:puri/sources";
import { type FolderSources, folderSources } from "../../problems/sources.ts";

/** The folders of `solvers/` that hold a problem. */
export const solverSlugs: string[] = files.flatMap(
  ({ path }) => /^solvers\/([^_/][^/]*)\/problem\.ts$/.exec(path)?.[1] ?? [],
);

export function folderOf(slug: string, reference?: string): FolderSources {
  return { ...folderSources(slug, files, stock), reference };
}
