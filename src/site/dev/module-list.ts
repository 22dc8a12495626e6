// Astro lists the notes' modules in a file, which the server imports.
import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";
import { slashed } from "../build/files.ts";

/**
 * Keeps the server's copy of that list current. If there is none at the start, Astro would serve an
 * empty one until a restart. And after a restart the watcher may not report that it was replaced.
 */
export function moduleList(root: string): Plugin {
  const list = join(root, ".astro/content-modules.mjs");
  if (!existsSync(list)) {
    mkdirSync(dirname(list), { recursive: true });
    writeFileSync(list, "export default new Map();");
  }
  return {
    name: "puri:module-list",
    configureServer({ environments, middlewares }) {
      const writtenAt = (): number | undefined =>
        statSync(list, { throwIfNoEntry: false })?.ctimeMs;
      let seen = writtenAt();
      middlewares.use((_request, _response, next) => {
        const written = writtenAt();
        if (written !== seen) {
          seen = written;
          for (const { moduleGraph } of Object.values(environments)) {
            moduleGraph.onFileChange(slashed(list));
          }
        }
        next();
      });
    },
  };
}
