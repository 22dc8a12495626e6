import { execFileSync, spawnSync } from "node:child_process";
import { renameSync } from "node:fs";
import { mkdtemp, realpath } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { installProject } from "./install.ts";

/** Release 0.1. */
export const COMMIT = "f71725d";

const project = join(import.meta.dirname, "..");

/** False in a shallow clone, or a copy with no history. */
export function hasRelease(): boolean {
  return spawnSync("git", ["cat-file", "-e", `${COMMIT}^{commit}`], { cwd: project }).status === 0;
}

function unpack(folder: string, ...paths: string[]): void {
  const input = execFileSync("git", ["archive", COMMIT, ...paths], {
    cwd: project,
    maxBuffer: 2 ** 28,
  });
  execFileSync("tar", ["-xf", "-"], { cwd: folder, input });
}

/** The folder that holds the release's own `node_modules`. */
export function releasePackages(): Promise<string> {
  const prepare = (folder: string): void => {
    unpack(folder, "package.json", "npm-shrinkwrap.json");
    // npm 12 reads no shrinkwrap file.
    renameSync(join(folder, "npm-shrinkwrap.json"), join(folder, "package-lock.json"));
  };
  return installProject(`release-${COMMIT}`, prepare, ["ci"]);
}

/** A temporary folder with the release's files, and no packages. */
export async function copyRelease(): Promise<string> {
  const root = await realpath(await mkdtemp(join(tmpdir(), "puri-release-")));
  unpack(root);
  return root;
}
