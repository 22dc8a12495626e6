import { bundledPrograms } from "./bundled-programs.ts";
import type { FolderFiles, FolderModules } from "./loader.ts";

type Imported = NonNullable<Awaited<ReturnType<FolderModules["import"]>>>;

// Lazy, so that the judge downloads its own problem and no other.
const forPages = import.meta.glob<Imported>("/solvers/*/{problem,solve,fast,figures}.ts");

/** A folder as the build and the judge's panel have it. A note's own script uses `ui/page/folder.ts`. */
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
