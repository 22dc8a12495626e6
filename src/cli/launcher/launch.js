// This folder runs on Node 20 before anything is installed: plain JavaScript, no dependencies.
// It also runs on the versions that `isSuitable` refuses, so it avoids their faulty `rmSync`.
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { followLangOption, followSiteLanguage } from "../../core/message-language.js";
import { cacheFolder } from "../../runtime/cache-folder.js";
import { writtenLanguage } from "../../site/build/written-language.js";
import { runChild, say } from "./child.js";
import { ensureNode, environmentFor } from "./node.js";
import { ensurePackages } from "./packages.js";
import { engineRoot, isInstalled } from "./roots.js";

/**
 * @typedef {object} Task
 * @property {string} script A path from the project's root, or with `inEngine` from the engine's.
 * @property {boolean} [inEngine]
 * @property {string[]} [args]
 * @property {string[]} [flags] For Node itself.
 */

export const ASTRO = "node_modules/astro/bin/astro.mjs";

/** Astro would report each use, and ask the registry for a newer version than the engine has pinned. */
const ASTRO_OFFLINE = { ASTRO_TELEMETRY_DISABLED: "1", ASTRO_DISABLE_UPDATE_CHECK: "true" };

/** @type {Task} */
export const CLI = {
  script: "src/cli/main.ts",
  inEngine: true,
  // 256 MB. Node's type stripper otherwise reserves all that "ulimit -v" leaves, up to 4 GB.
  flags: ["--wasm-max-mem-pages=4096"],
};

/**
 * The engine that a project imports. In a site that is not this copy, which is only the launcher.
 * @param {string} project
 */
function engineOf(project) {
  return dirname(createRequire(join(project, "package.json")).resolve("puri-notes/package.json"));
}

/** @param {string} engine */
function nodeFlags(engine) {
  // Node strips types in WebAssembly, which otherwise reserves more than "ulimit -v" may allow.
  const flags = ["--disable-wasm-trap-handler"];
  if (!isInstalled(engine)) return flags;
  const hooks = pathToFileURL(join(engine, "src/entries/register.js"));
  return [...flags, "--disable-warning=ExperimentalWarning", `--import=${hooks}`];
}

/**
 * Runs a task under a suitable Node, with the project's locked packages installed.
 * @param {string | undefined} project None when npm has installed the engine outside any site.
 * @param {Task} task
 * @param {string[]} args
 * @param {string} cwd
 */
export async function launch(project, task, args, cwd) {
  if (project) followSiteLanguage(writtenLanguage(project));
  if (task === CLI) followLangOption(args);
  try {
    const node = await ensureNode(cacheFolder());
    if (project) await ensurePackages(project, node);
    const engine = project ? engineOf(project) : engineRoot;
    const script = join(project && !task.inEngine ? project : engine, task.script);
    const flags = [...nodeFlags(engine), ...(task.flags ?? [])];
    const command = [node.path, ...flags, script, ...(task.args ?? []), ...args];
    const env = { ...environmentFor(node), ...ASTRO_OFFLINE };
    process.exitCode = await runChild(command, { cwd, env });
  } catch (error) {
    say(error instanceof Error ? error.message : String(error));
    process.exitCode = 1;
  }
}
