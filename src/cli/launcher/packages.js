import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { localized } from "../../core/message-language.js";
import { runInstaller, say } from "./child.js";
import { installOnce } from "./exclusive.js";
import { environmentFor } from "./node.js";
import { npmCommand } from "./npm.js";

/** @typedef {{ version?: string, integrity?: string, optional?: boolean, os?: string[], cpu?: string[] }} Entry */

/** Brings the lockfile in line with package.json. With no hosts in it, it suits any registry. */
export const RELOCK = ["install", "--package-lock-only", "--omit-lockfile-registry-resolved"];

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
  const wanted = readLock(join(root, "package-lock.json"));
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
 * A tarball's checksum, as a lockfile writes it.
 * @param {Buffer} tarball
 */
export function integrityOf(tarball) {
  return `sha512-${createHash("sha512").update(tarball).digest("base64")}`;
}

/**
 * The engine's tarball as package.json names it, if the lockfile records another one. `npm ci`
 * would then refuse, or take the old engine from its cache.
 * @param {string} root
 */
function unlockedEngine(root) {
  const { dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8").trim());
  const path = /^file:(.+\.tgz)$/.exec(dependencies?.["puri-notes"])?.[1];
  if (!path) return undefined;
  const locked = readLock(join(root, "package-lock.json"))?.["node_modules/puri-notes"];
  const isLocked = locked?.integrity === integrityOf(readFileSync(resolve(root, path)));
  return isLocked ? undefined : `puri-notes@file:${path}`;
}

/**
 * @param {string} root
 * @param {import("./node.js").Node} node
 */
export async function ensurePackages(root, node) {
  const npm = (/** @type {string[]} */ ...args) =>
    runInstaller(npmCommand(node.path, args), { cwd: root, env: environmentFor(node) });
  const system = { platform: process.platform, arch: node.arch };
  const installed = await installOnce(
    join(root, ".cache/packages.install"),
    () => matchesLockfile(root, system) && !unlockedEngine(root),
    async () => {
      const engine = unlockedEngine(root);
      if (engine) {
        say({
          en: `Recording ${engine} in the lockfile.`,
          ko: `lockfile에 엔진을 기록합니다: ${engine}`,
        });
        if (!(await npm(...RELOCK, engine))) return false;
      }
      say({
        en: "Installing the packages in the lockfile.",
        ko: "lockfile에 적힌 패키지를 설치합니다.",
      });
      return npm("ci", "--include=dev", "--include=optional");
    },
  );
  if (!installed) {
    throw new Error(
      localized({
        en: "Could not install the packages. Fix what npm reports above and run this again.",
        ko: "패키지를 설치하지 못했습니다. 위에 나온 npm 오류를 해결한 뒤 다시 실행하세요.",
      }),
    );
  }
}
