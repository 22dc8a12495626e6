import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { resolve } from "node:path";
import { runChild } from "../launcher/child.js";
import { countPlaywright, countVitest, NOTHING, settle, type Tally } from "./tally.ts";

export interface Stage {
  name: string;
  /** Not worth running if this earlier stage failed. */
  needs?: Stage;
  run(): Promise<Tally>;
}

const ASTRO = "node_modules/astro/bin/astro.mjs";
const REPORTS = resolve(".cache/reports");

/** A check is not a test: it adds to the total only when it fails. */
function check(name: string, ...command: string[]): Stage {
  return { name, run: async () => settle(await runChild([process.execPath, ...command]), NOTHING) };
}

async function runAndCount<Report>(
  command: string[],
  env: NodeJS.ProcessEnv,
  file: string,
  count: (report: Report) => Tally,
): Promise<Tally> {
  mkdirSync(REPORTS, { recursive: true });
  rmSync(file, { force: true });
  const code = await runChild([process.execPath, ...command], { env: { ...process.env, ...env } });
  try {
    return settle(code, count(JSON.parse(readFileSync(file, "utf8"))));
  } catch (error) {
    console.error(`Could not read the report ${file}: ${error}`);
    return settle(code, undefined);
  }
}

function unitTests(name: string, ...flags: string[]): Stage {
  const file = resolve(REPORTS, `${name}.json`);
  const reporters = ["--reporter=default", "--reporter=json", `--outputFile.json=${file}`];
  const command = ["node_modules/vitest/vitest.mjs", "run", ...reporters, ...flags];
  return { name, run: () => runAndCount(command, {}, file, countVitest) };
}

function journeys(name: string, ...flags: string[]): Stage {
  const file = resolve(REPORTS, `${name}.json`);
  const command = [
    "node_modules/@playwright/test/cli.js",
    "test",
    "--reporter=list,json",
    ...flags,
  ];
  const env = { PLAYWRIGHT_JSON_OUTPUT_FILE: file };
  return { name, needs: build, run: () => runAndCount(command, env, file, countPlaywright) };
}

const build = check("build", ASTRO, "build");

export const suites: Record<string, Stage[]> = {
  quick: [
    check("lint", "scripts/run.js", "lint"),
    check("types", ASTRO, "check"),
    unitTests("unit tests"),
    build,
    journeys("journeys", "--project=quick"),
  ],
  // A site may have slow tests of one kind only.
  full: [
    unitTests("slow unit tests", "--mode=full", "--passWithNoTests"),
    build,
    journeys("slow journeys", "--project=full", "--pass-with-no-tests"),
  ],
};
