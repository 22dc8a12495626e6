import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { sortFiles } from "../site/content/file-names.ts";
import { readFrontMatter } from "../site/content/front-matter.ts";

function namedSolver(file: string): string | undefined {
  try {
    return readFrontMatter(readFileSync(file, "utf8"), file).solver;
  } catch {
    // The build reports broken front matter, with its place.
    return undefined;
  }
}

/** The solver that each note names, or else its slug. */
export function usedSolvers(root: string): Set<string> {
  const cwd = join(root, "content/notes");
  const { notes } = sortFiles(globSync("*/*", { cwd }).map((path) => path.replaceAll("\\", "/")));
  return new Set(notes.map((path) => namedSolver(join(cwd, path)) ?? dirname(path)));
}
