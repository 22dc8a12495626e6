import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import { npmCommand } from "../src/cli/launcher/npm.js";
import { copyProject } from "../tests/support/scratch-site.ts";
import { type Watched, watch } from "./process-tree.ts";

const RECORD = "node_modules/.package-lock.json";

/** Lets the launcher of a site with linked packages see that nothing needs installing. */
export function recordPackages(root: string, from: string): Promise<void> {
  return copyFile(join(from, RECORD), join(root, RECORD));
}

/** A temporary copy of this project, with these sample notes or all, whose npm scripts work. */
export async function copyForNpm(samples?: string[]): Promise<string> {
  const root = await copyProject(samples);
  await recordPackages(root, join(import.meta.dirname, ".."));
  return root;
}

export function npmRun(script: string, root: string): Watched {
  return watch(npmCommand(process.execPath, ["run", script]), root);
}
