// What only a benchmark needs is kept in the cache, out of the lockfile that authors install.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runInstaller, say } from "../src/cli/launcher/child.js";
import { installOnce } from "../src/cli/launcher/exclusive.js";
import { npmCommand } from "../src/cli/launcher/npm.js";
import { cacheFolder } from "../src/runtime/cache-folder.js";

/** Pins their dependencies too: npm takes nothing that was published later. */
const AS_OF = "2026-12-24";

/** Gives the cache's folder of this name, where `prepare` has put a project and npm its packages. */
export async function installProject(
  name: string,
  prepare: (folder: string) => void,
  command: string[],
): Promise<string> {
  const folder = join(cacheFolder(), name);
  const isInstalled = await installOnce(
    folder,
    () => existsSync(join(folder, "node_modules")),
    () => {
      say(`Installing ${name} into ${folder}.`);
      mkdirSync(folder, { recursive: true });
      prepare(folder);
      const args = [...command, "--prefix", folder];
      return runInstaller(npmCommand(process.execPath, args));
    },
  );
  if (isInstalled) return folder;
  throw new Error(`${name} could not be installed. Fix what npm reports, and run again.`);
}

export function installPackages(
  name: string,
  dependencies: Record<string, string>,
): Promise<string> {
  const prepare = (folder: string): void =>
    writeFileSync(join(folder, "package.json"), JSON.stringify({ dependencies }));
  return installProject(name, prepare, ["install", `--before=${AS_OF}`]);
}
