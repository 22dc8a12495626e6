// Every npm script starts here: node scripts/run.js <task> [arguments]
// It unpacks the launcher from the engine's tarball. That installs Node and the packages if needed.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const site = fileURLToPath(new URL("..", import.meta.url));

/** @param {Buffer} tarball */
function unpack(tarball) {
  const cache = join(site, ".cache/launcher");
  const folder = join(cache, createHash("sha256").update(tarball).digest("hex").slice(0, 16));
  if (existsSync(folder)) return folder;
  mkdirSync(cache, { recursive: true });
  const partial = mkdtempSync(`${folder}-`);
  execFileSync("tar", ["-xzf", "-"], { cwd: partial, input: tarball, stdio: "pipe" });
  try {
    renameSync(join(partial, "package"), folder);
  } catch (error) {
    // Another command may have unpacked it meanwhile.
    if (!existsSync(folder)) throw error;
  }
  return folder;
}

/** The engine chooses the language of every other message. This is for when it cannot start. */
function isKorean() {
  const file = join(site, "site.config.ts");
  const config = existsSync(file) ? readFileSync(file, "utf8") : "";
  const first = /^\s*languages: \[\s*["'](ko)/m.exec(config)?.[1];
  return /^ko\b/i.test(process.env.PURI_LANG || first || Intl.Collator().resolvedOptions().locale);
}

try {
  const { dependencies } = JSON.parse(readFileSync(join(site, "package.json"), "utf8").trim());
  const tarball = /^file:(.+\.tgz)$/.exec(dependencies["puri-notes"])?.[1];
  const engine = tarball
    ? unpack(readFileSync(resolve(site, tarball)))
    : join(site, "node_modules/puri-notes");
  const { runTask } = await import(pathToFileURL(join(engine, "bin/tasks.js")).href);
  await runTask(site);
} catch (error) {
  const message = {
    en: `puri: Cannot start the engine that package.json names as "puri-notes". ${error}
If its tarball is missing or damaged, run: npx --package <Puri's git URL or tarball> puri upgrade`,
    ko: `puri: package.json에 "puri-notes"로 적힌 엔진을 시작할 수 없습니다. ${error}
tarball이 없거나 손상되었다면 다음을 실행하세요: npx --package <Puri의 git 주소나 tarball> puri upgrade`,
  };
  console.error(isKorean() ? message.ko : message.en);
  process.exitCode = 1;
}
