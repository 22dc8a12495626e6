// The `npm test` of an author's site: the build, each solver folder, and the author's own tests.

import { globSync } from "node:fs";
import { describe } from "../../check/report.ts";
import { localized } from "../../core/messages.ts";
import { followSite } from "../../site/build/load-site.ts";
import { ASTRO } from "../launcher/launch.js";
import { solverChecks } from "./solvers.ts";
import { check, unitTests } from "./stage.ts";
import { NOTHING, summary, type Tally, total } from "./tally.ts";

await followSite(process.cwd());

const build = await check("build", ASTRO, "build", ...process.argv.slice(2)).run();
const status = build.failed ? "failed" : "passed";
console.log(
  describe({
    status,
    name: localized({
      en: "the site builds: front matter, links and figures",
      ko: "사이트 빌드: 프런트매터, 링크, 그림",
    }),
  }),
);
const tallies: Tally[] = [{ ...NOTHING, [status]: 1 }, await solverChecks.run()];

if (globSync("{content,solvers,src,tests}/**/*.test.{ts,tsx}").length > 0) {
  tallies.push(await unitTests("your tests", "--passWithNoTests").run());
}

const all = total(tallies);
console.log(`\n${summary(all)}`);
process.exitCode = all.failed ? 1 : 0;
