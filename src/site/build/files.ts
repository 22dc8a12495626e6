import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/** Whether the link `name` leads to a folder that `path` has already passed through. */
function leadsBack(folder: string, path: string, name: string): boolean {
  const target = realpathSync(join(folder, path, name));
  const steps = path.split("/");
  return steps.some((_, depth) => realpathSync(join(folder, ...steps.slice(0, depth))) === target);
}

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
      if (!target?.isDirectory()) files.push(path + entry.name);
      else if (!entry.isSymbolicLink() || !leadsBack(folder, path, entry.name))
        folders.push(`${path}${entry.name}/`);
    }
  }
  return files;
}

export function slashed(path: string): string {
  return path.split(sep).join("/");
}
