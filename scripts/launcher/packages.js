import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runInstaller, say } from "./child.js";
import { installOnce } from "./exclusive.js";
import { environmentFor } from "./node.js";
import { npmCommand } from "./npm.js";

/** @typedef {{ version?: string, integrity?: string, optional?: boolean, os?: string[], cpu?: string[] }} Entry */

/**
 * @param {string} file
 * @returns {Record<string, Entry> | undefined}
 */
function readLock(file) {
  try {
    return JSON.parse(readFileSync(file, "utf8")).packages;
  } catch {
    return undefined;
  }
}

/**
 * npm's rule for `os` and `cpu`: a list of names, or of names to refuse such as "!win32".
 * @param {string[] | undefined} list
 * @param {string} name
 */
function allows(list, name) {
  if (!list || list.includes(name) || list.includes("any")) return true;
  return list.every((item) => item.startsWith("!") && item !== `!${name}`);
}

/**
 * Compares the lockfile with npm's own record of node_modules, so it does not matter who
 * installed the packages, or how.
 * @param {string} root
 * @param {{ platform: string, arch: string }} system
 */
export function matchesLockfile(root, { platform, arch }) {
  const wanted =
    readLock(join(root, "npm-shrinkwrap.json")) ?? readLock(join(root, "package-lock.json"));
  const installed = readLock(join(root, "node_modules/.package-lock.json"));
  if (!wanted || !installed) return false;
  return Object.entries(wanted).every(([path, want]) => {
    const have = installed[path];
    if (!have) return path === "" || want.optional;
    return (
      have.version === want.version &&
      (!have.integrity || !want.integrity || have.integrity === want.integrity) &&
      allows(have.os, platform) &&
      allows(have.cpu, arch) &&
      existsSync(join(root, path, "package.json"))
    );
  });
}

/**
 * @param {string} root
 * @param {import("./node.js").Node} node
 */
export async function ensurePackages(root, node) {
  const installed = await installOnce(
    join(root, ".cache/packages.install"),
    () => matchesLockfile(root, { platform: process.platform, arch: node.arch }),
    () => {
      say("Installing the packages in the lockfile.");
      const command = npmCommand(node.path, ["ci", "--include=dev", "--include=optional"]);
      return runInstaller(command, { cwd: root, env: environmentFor(node) });
    },
  );
  if (!installed) {
    throw new Error(
      "Could not install the packages. Mend what npm reports above and run this again.",
    );
  }
}
