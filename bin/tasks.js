// The scripts/run.js of every site imports `runTask` from this path, so neither may be renamed.

import { stopWithParent } from "../src/cli/launcher/child.js";
import { ASTRO, CLI, launch } from "../src/cli/launcher/launch.js";
import { localized } from "../src/core/message-language.js";

/** @typedef {Record<string, import("../src/cli/launcher/launch.js").Task>} Tasks */

/** Rendering makes much short-lived garbage. With this much room for it, V8 collects less often. */
const flags = ["--min-semi-space-size=64", "--max-semi-space-size=64"];
/** Most of a server's start runs once, so optimising it and collecting after it would be wasted. */
const startFlags = [
  ...flags,
  "--invocation-count-for-turbofan=30000",
  "--initial-old-space-size=512",
];

/** @type {Tasks} */
const SITE_TASKS = {
  // Without --ignore-lock Astro may move its server to the background.
  start: { script: ASTRO, args: ["dev", "--ignore-lock"], flags: startFlags },
  preview: { script: ASTRO, args: ["preview", "--ignore-lock"] },
  build: { script: ASTRO, args: ["build"], flags },
  "test-notes": { script: "src/cli/testing/site-tests.ts", inEngine: true },
  puri: CLI,
};

/**
 * Runs the task that the command line names, for the site at `root`.
 * @param {string} root
 * @param {Tasks} [more] Tasks that only this project has.
 */
export async function runTask(root, more = {}) {
  const tasks = { ...SITE_TASKS, ...more };
  const [name = "", ...args] = process.argv.slice(2);
  if (!Object.hasOwn(tasks, name)) {
    const names = Object.keys(tasks).join(", ");
    console.error(
      localized({
        en: `There is no task "${name}". Choose one of: ${names}.`,
        ko: `"${name}" 작업은 없습니다. 다음 중 하나를 쓰세요: ${names}.`,
      }),
    );
    process.exitCode = 2;
    return;
  }
  if (process.env.npm_lifecycle_event) stopWithParent();
  // npm moves to the project's root, but a path that the user typed starts where they stood.
  const cwd = name === "puri" ? (process.env.INIT_CWD ?? process.cwd()) : root;
  await launch(root, tasks[name], args, cwd);
}
