// A note that was written or imported before it had a solver.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../../core/failure.ts";
import { localized } from "../../core/messages.ts";
import { type FrontMatter, readFrontMatter } from "../../site/content/front-matter.ts";
import { pathsUnder } from "../../site/files.ts";
import { NOTHING_WRITTEN } from "./next-steps.ts";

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
      throw new Failure(`${(error as Error).message}\n${localized(NOTHING_WRITTEN)}`);
    }
    if ((data.solver ?? slug) === slug) return data;
    throw new Failure(
      localized({
        en: `${path} already has "solver: ${data.solver}". Nothing was written. Remove that line, or choose another slug.`,
        ko: `${path}에 "solver: ${data.solver}" 줄이 이미 있습니다. 파일은 만들지 않았습니다. 그 줄을 지우거나 다른 이름을 고르세요.`,
      }),
    );
  });
  return first && { paths, title: first.title, number: first.number };
}
