import { resolve } from "node:path";
import { ASTRO } from "../../src/cli/launcher/launch.js";
import { solverChecks } from "../../src/cli/testing/solvers.ts";
import { check, REPORTS, runAndCount, type Stage, unitTests } from "../../src/cli/testing/stage.ts";
import { countPlaywright } from "./playwright-report.ts";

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
    solverChecks,
    unitTests("unit tests", "--maxWorkers=100%"),
    build,
    journeys("journeys", "--project=quick"),
  ],
  // A site may have slow tests of one kind only.
  full: [
    unitTests(
      "slow unit tests",
      "--mode=full",
      "--config=scripts/testing/vitest.config.ts",
      "--maxWorkers=100%",
      "--passWithNoTests",
    ),
    build,
    journeys("slow journeys", "--project=full", "--pass-with-no-tests"),
    journeys("in Firefox", "--project=firefox"),
  ],
};
