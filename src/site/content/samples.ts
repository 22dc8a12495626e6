import { existsSync, readFileSync } from "node:fs";

/** What `puri init` recorded of a site, from the site's root. */
export const MANIFEST = ".puri/engine.json";

/**
 * Whether a note came with the site. The config that came with it may name such a note, and the
 * author may delete it all the same: then it is left out, where any other name is a mistake.
 */
export function isSample(slug: string): boolean {
  if (!existsSync(MANIFEST)) return false;
  const { samples = [] } = JSON.parse(readFileSync(MANIFEST, "utf8").trim());
  return samples.includes(slug);
}
