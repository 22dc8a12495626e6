import { existsSync, readdirSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/** Every file at any depth, in linked folders too, by its path from `folder`. */
export function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  const files: string[] = [];
  const folders = [""];
  for (const path of folders) {
    for (const entry of readdirSync(join(folder, path), { withFileTypes: true })) {
      const target = entry.isSymbolicLink()
        ? statSync(join(folder, path, entry.name), { throwIfNoEntry: false })
        : entry;
      if (target?.isDirectory()) folders.push(`${path}${entry.name}/`);
      else files.push(path + entry.name);
    }
  }
  return files;
}

export function slashed(path: string): string {
  return path.split(sep).join("/");
}
