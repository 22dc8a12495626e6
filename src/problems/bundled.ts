import { bundledPrograms } from "./bundled-programs.ts";
import type { FolderFiles, FolderModules } from "./loader.ts";

type Imported = NonNullable<Awaited<ReturnType<FolderModules["import"]>>>;

// Lazy, so that a page downloads its own problem and no other.
const forPages = import.meta.glob<Imported>("/solvers/*/{problem,solve,fast,figures}.ts");

/** A folder as a note's page has it. Its mistakes come with its figures, in one download. */
export function bundled(slug: string): FolderModules {
  return { slug, import: (file) => forPages[`/solvers/${slug}/${file}`]?.() };
}

/** The same with `mistakes.ts`, `pitfalls.ts` and the programs, for the judge's worker and the build. */
export function bundledWithMistakes(slug: string): FolderFiles {
  const mistakes = import.meta.glob<Imported>("/solvers/*/{mistakes,pitfalls}.ts");
  return {
    ...bundledPrograms(slug),
    import: (file) => mistakes[`/solvers/${slug}/${file}`]?.() ?? bundled(slug).import(file),
  };
}
