// A note that was written or imported before it had a solver.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../../core/failure.ts";
import { type FrontMatter, readFrontMatter } from "../../site/content/front-matter.ts";
import { pathsUnder } from "../../site/files.ts";

interface ExistingNote extends Pick<FrontMatter, "title" | "number"> {
  /** Its file in each language, from the site's root. */
  paths: string[];
}

/** Refuses a note that would not take a solver of its own name. */
export function existingNote(root: string, slug: string): ExistingNote | undefined {
  const paths = pathsUnder(root, `content/notes/${slug}`).filter((path) =>
    /^[a-z]{2}\.mdx?$/.test(path.split("/").slice(3).join("/")),
  );
  const [first] = paths.map((path) => {
    let data: FrontMatter;
    try {
      data = readFrontMatter(readFileSync(join(root, path), "utf8"), path);
    } catch (error) {
      throw new Failure(`${(error as Error).message}\nNothing was written.`);
    }
    if ((data.solver ?? slug) === slug) return data;
    throw new Failure(
      `${path} already has "solver: ${data.solver}". Nothing was written. Remove that line, or choose another slug.`,
    );
  });
  return first && { paths, title: first.title, number: first.number };
}
