import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn } from "./files.ts";

const RENDERING = ["markdown", "callouts", "fences", "pictures", "code", "run", "../languages"].map(
  (name) => join(import.meta.dirname, "..", name),
);

/**
 * Astro keeps a rendered note until its text changes. This stands for the rest of what goes into
 * one: the engine's code, and in a build, which images exist.
 */
export function renderStamp(root: string, isBuild: boolean): string {
  const hash = createHash("sha256");
  for (const folder of RENDERING) {
    for (const file of filesIn(folder).sort()) {
      hash.update(readFileSync(join(folder, file)));
    }
  }
  const files = isBuild ? filesIn(join(root, "content")) : [];
  return hash
    .update(
      files
        .filter((file) => !/\.mdx?$/.test(file))
        .sort()
        .join("\n"),
    )
    .digest("hex");
}
