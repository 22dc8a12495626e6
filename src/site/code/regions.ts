import { type CodeLanguage, codeLanguages, type Regions } from "../../core/listing.ts";
import type { Mistake } from "../../core/problem.ts";
import { assemble, programFile } from "./assemble.ts";
import { shownLines } from "./listing.ts";
import { programLines } from "./program.ts";
import { folderOf, solverSlugs } from "./sources.ts";

const mistakeFiles = import.meta.glob<{ mistakes: Mistake[] }>("/solvers/*/mistakes.ts");
const assembled = new Map<string, Promise<Regions | undefined>>();

/**
 * A solver's listings: its own regions, the shared ones, the whole program, and each mistake's
 * difference under its id. Nothing when the folder has no program in that language.
 */
export function regionsOf(slug: string, language: CodeLanguage): Promise<Regions | undefined> {
  const key = `${slug}/${language}`;
  const regions = assembled.get(key) ?? load(slug, language);
  assembled.set(key, regions);
  return regions;
}

async function load(slug: string, language: CodeLanguage): Promise<Regions | undefined> {
  const file = await mistakeFiles[`/solvers/${slug}/mistakes.ts`]?.();
  return assemble(folderOf(slug), file?.mistakes ?? [], language);
}

/** The whole program as a reader copies it, with no markers and no steps. */
export function programText(slug: string, language: CodeLanguage): string | undefined {
  const file = programFile(folderOf(slug), language);
  if (!file) return undefined;
  return shownLines(programLines(file))
    .map(({ text }) => `${text}\n`)
    .join("");
}

/** Each solver, with each language that it has a program in. */
export function allPrograms(): { slug: string; language: CodeLanguage }[] {
  return solverSlugs.flatMap((slug) =>
    (Object.keys(codeLanguages) as CodeLanguage[])
      .filter((language) => programFile(folderOf(slug), language))
      .map((language) => ({ slug, language })),
  );
}
