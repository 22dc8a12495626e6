import { existsSync } from "node:fs";
import { dirname, join } from "node:path";

/**
 * The nearest folder, from this one up, that holds a site and its engine.
 * @param {string} folder An absolute path.
 * @returns {string | undefined}
 */
export function enclosingSite(folder) {
  const marks = ["site.config.ts", "bin/puri.js", "src/cli/main.ts"];
  if (marks.every((mark) => existsSync(join(folder, mark)))) return folder;
  return dirname(folder) === folder ? undefined : enclosingSite(dirname(folder));
}
