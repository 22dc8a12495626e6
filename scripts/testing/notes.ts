// The `npm test` of an author's site: the build, each solver folder, and the author's own tests.
import { globSync } from "node:fs";
import { checkSolvers } from "../../src/check/run.ts";
import { check, unitTests } from "./stage.ts";
import { NOTHING, summary, type Tally, total } from "./tally.ts";

const LABELS = { passed: "ok     ", failed: "FAILED ", skipped: "skipped" };
const tallies: Tally[] = [];

function report(status: keyof Tally, name: string, detail?: string): void {
  tallies.push({ ...NOTHING, [status]: 1 });
  console.log(`${LABELS[status]} ${name}`);
  if (detail) console.log(detail.replace(/^/gm, "        "));
}

const build = await check("build", "scripts/run.js", "build", ...process.argv.slice(2)).run();
report(build.failed ? "failed" : "passed", "the site builds: front matter, links and figures");

for await (const { status, name, detail } of checkSolvers(process.cwd())) {
  report(status, name, detail);
}

if (globSync("{content,solvers,src,tests}/**/*.test.{ts,tsx}").length > 0) {
  tallies.push(await unitTests("your tests", "--passWithNoTests").run());
}

const all = total(tallies);
console.log(`\n${summary(all)}`);
process.exitCode = all.failed ? 1 : 0;
