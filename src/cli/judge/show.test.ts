import { expect, test } from "vitest";
import type { Report } from "../../judge/report.ts";
import { showReport } from "./show.ts";

test.each([
  [0, "", "printed nothing"],
  [0, "7", "none of the known"],
  [5, "", "none of the known"],
])("after %i passes, the output %j is told: %s", (passed, actual, advice) => {
  const found = { input: "1\n", expected: "2", actual, mistake: null, passed };
  const report: Report = { verdict: "wrong-answer", ...found, total: 9, limitMs: 1000, seed: 1 };
  expect(showReport(report, { language: "en", mistakes: [] })).toContain(advice);
});
