import { globSync, readFileSync } from "node:fs";
import { join, posix, relative } from "node:path";
import type { Plugin } from "vite";
import { SOURCE_ENDINGS, type TextFile } from "../../problems/sources.ts";
import { ENGINE } from "../build/engine.ts";
import { slashed } from "../build/files.ts";

const ID = "\0virtual:puri/sources";
const [SOLVERS, STOCK] = ["solvers", "figures"].map((name) => `${name}/**/*.{${SOURCE_ENDINGS}}`);

function textsOf(cwd: string, pattern: string): TextFile[] {
  return globSync(pattern, { cwd, exclude: ["**/*.test.ts", "figures/trace", "**/node_modules"] })
    .map(slashed)
    .sort()
    .map((path) => ({ path, text: readFileSync(join(cwd, path), "utf8") }));
}

/** Gives pages the text of every solver and stock figure, as one module where a glob makes hundreds. */
export function sourceTexts(root: string): Plugin {
  return {
    name: "puri:source-texts",
    resolveId: { filter: { id: /^virtual:puri\/sources$/ }, handler: () => ID },
    load: {
      filter: { id: /^\0virtual:puri\/sources$/ },
      handler: () => ({
        code: `export const files = ${JSON.stringify(textsOf(root, SOLVERS))};
export const stock = ${JSON.stringify(textsOf(ENGINE, STOCK))};`,
        // Vite would otherwise map every word of it.
        map: { mappings: "" },
      }),
    },
    hotUpdate({ file, modules }) {
      const matches = (folder: string, pattern: string): boolean =>
        posix.matchesGlob(slashed(relative(folder, file)), pattern);
      const texts = this.environment.moduleGraph.getModuleById(ID);
      return texts && (matches(root, SOLVERS) || matches(ENGINE, STOCK))
        ? [...modules, texts]
        : undefined;
    },
  };
}
