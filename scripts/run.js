// The way in for every npm script: node scripts/run.js <task> [arguments]
import { stopWithParent } from "./launcher/child.js";
import { launch, root } from "./launcher/launch.js";

const astro = "node_modules/astro/bin/astro.mjs";

/** @type {Record<string, string[]>} */
const tasks = {
  // Without --ignore-lock Astro may move its server to the background.
  start: [astro, "dev", "--ignore-lock"],
  preview: [astro, "preview", "--ignore-lock"],
  build: [astro, "build"],
  lint: ["node_modules/@biomejs/biome/bin/biome", "check", "--error-on-warnings"],
  test: ["scripts/testing/main.ts"],
  "test-notes": ["scripts/testing/notes.ts"],
  bench: ["bench/run.ts"],
  puri: ["src/cli/main.ts"],
};

const [name = "", ...args] = process.argv.slice(2);
if (Object.hasOwn(tasks, name)) {
  if (process.env.npm_lifecycle_event) stopWithParent();
  // npm moves to the project's root, but a path that the user typed starts where they stood.
  await launch(tasks[name], args, name === "puri" ? (process.env.INIT_CWD ?? process.cwd()) : root);
} else {
  console.error(`There is no task "${name}". Choose one of: ${Object.keys(tasks).join(", ")}.`);
  process.exitCode = 2;
}
