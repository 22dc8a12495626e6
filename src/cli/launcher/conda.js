import { spawnSync } from "node:child_process";
import { rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { runInstaller, say } from "./child.js";

export function hasMicromamba() {
  return spawnSync("micromamba", ["--version"]).status === 0;
}

/**
 * Replaces `prefix` with an environment that holds one conda-forge package.
 * @param {string} spec
 * @param {string} prefix
 */
export async function installFromConda(spec, prefix) {
  say({
    en: `Installing ${spec} from conda-forge into ${prefix}.`,
    ko: `conda-forge의 ${spec} 패키지를 ${prefix}에 설치합니다.`,
  });
  await rm(prefix, { recursive: true, force: true });
  const folders = ["--root-prefix", join(dirname(prefix), "conda"), "--prefix", prefix];
  const channel = ["--override-channels", "--channel", "conda-forge"];
  return runInstaller(["micromamba", "create", "--yes", "--quiet", ...folders, ...channel, spec]);
}
