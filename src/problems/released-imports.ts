import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

const ENGINE = join(import.meta.dirname, "..");

/** Where a site once held its copy of the engine, and where the engine keeps those files. */
const PLACES: [RegExp, string][] = [
  [/[\\/]src[\\/]((?:core[\\/].+|site[\\/]config)\.ts)$/, ENGINE],
  [/[\\/]solvers[\\/]_common[\\/](.+\.ts)$/, join(ENGINE, "figures")],
];

/**
 * The engine's file for an import as release 0.1 spelled it, such as `../../src/core/text.ts` or
 * `../_common/directions.ts`. A file that the site has at that path wins.
 */
export function releasedImport(specifier: string, importer: string): string | undefined {
  if (!specifier.startsWith(".")) return undefined;
  const wanted = resolve(dirname(importer), specifier);
  for (const [pattern, folder] of PLACES) {
    const name = pattern.exec(wanted)?.[1];
    if (name && !existsSync(wanted) && existsSync(join(folder, name))) return join(folder, name);
  }
  return undefined;
}
