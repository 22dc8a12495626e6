import { existsSync, readdirSync } from "node:fs";
import { join, relative, sep } from "node:path";

/** Every file at any depth, by its path from `folder`. */
export function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => slashed(relative(folder, join(entry.parentPath, entry.name))));
}

export function slashed(path: string): string {
  return path.split(sep).join("/");
}
