// Runs the named suites to the end, whatever fails, and prints one total as the last line.

import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { jdk17 } from "../../bench/java/oracle.ts";
import { say } from "../../src/cli/launcher/child.js";
import type { Stage } from "../../src/cli/testing/stage.ts";
import { ONE_FAILURE, summary, type Tally, total } from "../../src/cli/testing/tally.ts";
import { browser, compilers, ensure, firefox, prerequisiteOf } from "../prerequisites.ts";
import { suites } from "./stages.ts";

const names = process.argv.slice(2);
if (names.length === 0 || !names.every((name) => Object.hasOwn(suites, name))) {
  say(
    `This runs whole suites (${Object.keys(suites).join(", ")}) and takes nothing else. ` +
      "For one file, use npx vitest run FILE or npx playwright test FILE.",
  );
  process.exit(2);
}

try {
  const others = names.includes("full") ? [browser, firefox, prerequisiteOf(jdk17)] : [browser];
  for (const each of [...(await compilers()), ...others]) await ensure(each);
} catch (error) {
  say(error instanceof Error ? error.message : String(error));
  console.log(summary(ONE_FAILURE));
  process.exit(1);
}

// Hundreds of processes load the same modules. Scratch sites add their own, so it starts empty.
process.env.NODE_COMPILE_CACHE = resolve(".cache/node");
rmSync(process.env.NODE_COMPILE_CACHE, { recursive: true, force: true });

const results = new Map<Stage, Tally>();
const lines: string[] = [];
for (const stage of new Set(names.flatMap((name) => suites[name]))) {
  const label = stage.name.padEnd(16);
  if (stage.needs && results.get(stage.needs)?.failed) {
    lines.push(`${label} not run, because the ${stage.needs.name} failed`);
    continue;
  }
  console.log(`\n== ${stage.name} ==`);
  const start = performance.now();
  const tally = await stage.run();
  results.set(stage, tally);
  const seconds = `${Math.round((performance.now() - start) / 1000)} s`.padStart(6);
  const tests = tally.passed + tally.skipped > 0 ? `  ${summary(tally)}` : "";
  lines.push(`${label} ${tally.failed ? "FAILED" : "ok    "}${seconds}${tests}`);
}

const all = total([...results.values()]);
console.log(`\n${lines.join("\n")}\n\n${summary(all)}`);
process.exitCode = all.failed ? 1 : 0;
