import { outDir } from "astro:config/server";
import { existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

/**
 * Puts a file into the build without a request and a response, which cost more than the write.
 * A file from `public/` is there already, and wins as it does over a route.
 */
export function writeDirect(path: string, write: (file: string) => void): void {
  const file = join(fileURLToPath(outDir), path);
  if (existsSync(file)) return;
  mkdirSync(dirname(file), { recursive: true });
  write(file);
}
