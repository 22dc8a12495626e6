import type { CheckResult } from "../../check/check.ts";
import { checkExamples } from "../../check/examples.ts";
import { describe } from "../../check/report.ts";
import { checkSolvers } from "../../check/run.ts";
import { localized } from "../../core/messages.ts";
import { readSite } from "../project.ts";
import type { Stage } from "./stage.ts";
import { NOTHING } from "./tally.ts";

/** `puri check`, with each of its claims counted as one test. */
export const solverChecks: Stage = {
  name: "puri check",
  async run() {
    const tally = { ...NOTHING };
    const report = (result: CheckResult): void => {
      tally[result.status]++;
      console.log(describe(result));
    };
    const site = await readSite().catch((error: Error) =>
      report({
        status: "failed",
        name: localized({ en: "site.config.ts loads", ko: "site.config.ts 불러오기" }),
        detail: error.message,
      }),
    );
    if (site) await checkSolvers(process.cwd(), { languages: site.languages }, report);
    await checkExamples(process.cwd(), undefined, report);
    return tally;
  },
};
