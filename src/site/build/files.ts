import { type Dirent, readdirSync, realpathSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/** Nothing for a folder that is absent, or that has been deleted since it was listed. */
function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return [];
    throw error;
  }
}

/** Whether the link `name` leads to a folder that `path` has already passed through. */
function leadsBack(folder: string, path: string, name: string): boolean {
  const target = realpathSync(join(folder, path, name));
  const steps = path.split("/");
  return steps.some((_, depth) => realpathSync(join(folder, ...steps.slice(0, depth))) === target);
}

/** Every file at any depth, in linked folders too, by its path from `folder`. */
export function filesIn(folder: string): string[] {
  const files: string[] = [];
  const folders = [""];
  for (const path of folders) {
    for (const entry of entriesOf(join(folder, path))) {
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
