import { readFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { dirname, resolve } from "node:path";
import { parseSync } from "rolldown/utils";
import { ENGINE } from "../build/engine.ts";
import { slashed } from "../build/files.ts";

const ASTROS_FILE = /\/node_modules\/(astro|@astrojs\/[^/]+)\/dist\/[^?]+\.js$/;
/** The server's own code, which Node has loaded. The pages' code takes a few names from it. */
const ASTROS_SERVER = /\/(vite-plugin-astro(-server)?\/|dist\/manifest\/serialized\.js$)/;
const ASTROS_PACKAGE = /^(astro\/|@astrojs\/)/;
const OTHER_PACKAGE = /^(?!astro$|puri-notes)[\w@][\w@/-]*(\.m?js)?$/;
const STATIC_IMPORT = /^(?:import|export)(?! type )(?:[^;"']*?\bfrom)? ["']([^"']+)/gm;

/** What a module imports when it runs. A computed name, or a use of Vite's `import.meta`, gives "". */
function specifiersIn(file: string): string[] {
  const code = readFileSync(file, "utf8");
  // Parsing is several times slower, and only these need it.
  if (!/import\(|import\.meta\.(?!url|dirname)/.test(code))
    return [...code.matchAll(STATIC_IMPORT)].map(([, specifier]) => specifier);
  const { staticImports, staticExports, dynamicImports, importMetas } = parseSync(
    file,
    code,
  ).module;
  const runs = ({ start }: { start: number }): boolean =>
    !/^\w+ type /.test(code.slice(start, start + 12));
  return [
    ...staticImports.filter(runs).map(({ moduleRequest }) => moduleRequest.value),
    ...staticExports
      .filter(runs)
      .flatMap(({ entries }) => entries.flatMap(({ moduleRequest }) => moduleRequest?.value ?? [])),
    // A view imports late only in a browser.
    ...(file.startsWith(`${ENGINE}/ui/`) ? [] : dynamicImports).map(
      ({ moduleRequest: { start, end } }) => /^"([^"]+)"$/.exec(code.slice(start, end))?.[1] ?? "",
    ),
    ...importMetas.flatMap(({ end }) =>
      /^\.(url|dirname|resolve)/.test(code.slice(end, end + 8)) ? [] : "",
    ),
  ];
}

/** The files of Astro and the engine that a file imports. Nothing if only Vite can run it. */
function importsOf(file: string): string[] | undefined {
  if (!ASTROS_FILE.test(file) && !(file.startsWith(`${ENGINE}/`) && /\.(js|tsx?)$/.test(file)))
    return;
  if (ASTROS_SERVER.test(file)) return [];
  try {
    const files: string[] = [];
    for (const name of new Set(specifiersIn(file))) {
      if (name.startsWith(".")) files.push(resolve(dirname(file), name));
      else if (ASTROS_PACKAGE.test(name)) files.push(createRequire(file).resolve(name));
      else if (!isBuiltin(name) && !OTHER_PACKAGE.test(name)) return;
    }
    return files.map(slashed);
  } catch {
    return undefined;
  }
}

/**
 * Makes a test of whether a file is Astro's or the engine's, and needs nothing of Vite in all that it
 * imports: no style, query, virtual module or `import.meta.env`. When in doubt, it says no.
 */
export function plainModules(): (file: string) => boolean {
  const imports = new Map<string, string[] | undefined>();
  const verdicts = new Map<string, boolean>();
  return (file) => {
    const reached = new Set([file]);
    for (const each of reached) {
      if (verdicts.get(each)) continue;
      if (!imports.has(each)) imports.set(each, importsOf(each));
      const next = verdicts.has(each) ? undefined : imports.get(each);
      if (!next) {
        verdicts.set(file, false);
        return false;
      }
      for (const other of next) reached.add(other);
    }
    for (const each of reached) verdicts.set(each, true);
    return true;
  };
}
