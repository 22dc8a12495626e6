import { spawnSync } from "node:child_process";
import { rm } from "node:fs/promises";
import { delimiter, dirname, join } from "node:path";
import { localized } from "../../core/message-language.js";
import { runInstaller, say } from "./child.js";
import { hasMicromamba, installFromConda } from "./conda.js";
import { installOnce, isUnfinished } from "./exclusive.js";
import { npmCommand } from "./npm.js";

/** @typedef {{ path: string, version: string, arch: string, stripsTypes: boolean }} Node */

/** Astro's minimum. A test keeps the two equal. */
export const OLDEST_NODE = "22.23.4";

/** Before this, `rmSync` fails on Windows if a path has Hangul in it (nodejs/node#61067). */
const OLDEST_NODE_24 = "24.13.1";

/**
 * Node 23 and 25 are past their end of life, and Vitest refuses them. Some Linux distributions
 * build Node without the part that runs TypeScript.
 * @param {Pick<Node, "version" | "stripsTypes">} node
 */
export function isSuitable({ version, stripsTypes }) {
  const oldest = version.startsWith("24.") ? OLDEST_NODE_24 : OLDEST_NODE;
  const recent = version.localeCompare(oldest, "en", { numeric: true }) >= 0;
  return recent && !/^2[35]\./.test(version) && stripsTypes;
}

/**
 * The npm package that holds Node for a system. Not every version is published for each.
 * @param {string} platform
 * @param {string} arch
 */
export function nodePackage(platform, arch) {
  const system = `${platform === "win32" ? "win" : platform}-${arch}`;
  const name = system === "darwin-arm64" ? `node-bin-${system}` : `node-${system}`;
  const version = { "darwin-x64": "24.18.1", "win-arm64": "26.7.0" }[system] ?? "24.23.0";
  return { name, version };
}

/** @returns {Node} */
function thisNode() {
  const { execPath: path, versions, arch, features } = process;
  return { path, version: versions.node, arch, stripsTypes: Boolean(features.typescript) };
}

/**
 * @param {string} path
 * @returns {Node | undefined} The Node at `path`, if it starts and is suitable.
 */
function suitableAt(path) {
  const { status, stdout } = spawnSync(path, ["-p", `JSON.stringify((${thisNode})())`]);
  const node = status === 0 ? JSON.parse(String(stdout)) : undefined;
  return node && isSuitable(node) ? node : undefined;
}

/**
 * Where a Node can come from, best first.
 * @param {string} cache
 */
function sources(cache) {
  const windows = process.platform === "win32";
  const conda = join(cache, "node-conda");
  const npm = join(cache, "node-npm");
  const { name, version } = nodePackage(process.platform, process.arch);
  return [
    {
      path: join(conda, windows ? "node.exe" : "bin/node"),
      state: `${conda}.install`,
      offered: hasMicromamba,
      install: () => installFromConda(`nodejs>=${OLDEST_NODE_24},<25`, conda),
    },
    {
      path: join(npm, "node_modules", name, windows ? "bin/node.exe" : "bin/node"),
      state: `${npm}.install`,
      offered: () => true,
      async install() {
        const spec = `${name}@${version}`;
        say({
          en: `Installing ${spec} into ${npm}. It is a community build of Node, from npm.`,
          ko: `${spec} 패키지를 ${npm}에 설치합니다. npm에 올라온 Node의 커뮤니티 빌드입니다.`,
        });
        await rm(npm, { recursive: true, force: true });
        return runInstaller(npmCommand(process.execPath, ["install", "--prefix", npm, spec]));
      },
    },
  ];
}

/**
 * The running Node if it will do, else one installed earlier, else a new one.
 * @param {string} cache
 * @returns {Promise<Node>}
 */
export async function ensureNode(cache, running = thisNode(), choices = sources(cache)) {
  if (isSuitable(running)) return running;
  for (const { path, state } of choices) {
    const node = suitableAt(path);
    if (node && !isUnfinished(state)) return node;
  }
  say({
    en: `Node ${running.version} cannot run this project, so it gets a Node of its own.`,
    ko: `Node ${running.version}에서는 이 프로젝트를 실행할 수 없어 전용 Node를 따로 설치합니다.`,
  });
  for (const { path, state, offered, install } of choices) {
    if (!offered()) continue;
    const installed = await installOnce(state, () => Boolean(suitableAt(path)), install);
    const node = installed && suitableAt(path);
    if (node) return node;
  }
  throw new Error(
    localized({
      en: "Could not install Node. Install Node 24 from https://nodejs.org/en/download (with nvm: nvm install 24), then run this again.",
      ko: "Node를 설치하지 못했습니다. https://nodejs.org/ko/download 에서 Node 24를 설치한 뒤(nvm을 쓴다면 nvm install 24) 다시 실행하세요.",
    }),
  );
}

/**
 * An environment in which `node` means the given Node.
 * @param {Node} node
 * @returns {NodeJS.ProcessEnv}
 */
export function environmentFor(node) {
  if (node.path === process.execPath) return process.env;
  // Windows spells it "Path".
  const key = Object.keys(process.env).find((name) => name.toUpperCase() === "PATH") ?? "PATH";
  return { ...process.env, [key]: [dirname(node.path), process.env[key]].join(delimiter) };
}
