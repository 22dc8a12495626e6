// Plain JavaScript, for the launcher.
import { readFileSync } from "node:fs";
import { join } from "node:path";

const STRING_OR_COMMENT = /("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\/\/.*|\/\*[\s\S]*?\*\//g;

/**
 * The first of the `languages` that a site's config spells out. The file is read and not run, so
 * this works before anything is installed, and on a config that does not load.
 * @param {string} root
 */
export function writtenLanguage(root) {
  try {
    const code = readFileSync(join(root, "site.config.ts"), "utf8").replace(
      STRING_OR_COMMENT,
      "$1",
    );
    return /\blanguages["']?\s*[:=]\s*\[?\s*["'`](\w+)/.exec(code)?.[1];
  } catch {
    return undefined;
  }
}
