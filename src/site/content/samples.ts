import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { dependOn } from "../cache/cached.ts";

/** What `puri init` recorded of a site, from the site's root. */
export const MANIFEST = ".puri/engine.json";

/** Whom the notes that came with a site are credited to. */
export const SAMPLES_AUTHOR = "Puri";

/** The slugs of the notes that came with the site. The author may have deleted some. */
export function sampleSlugs(root = "."): string[] {
  const manifest = dependOn(join(root, MANIFEST));
  if (!existsSync(manifest)) return [];
  return JSON.parse(readFileSync(manifest, "utf8").trim()).samples ?? [];
}
