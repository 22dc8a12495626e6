export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
}

export const NOTHING: Tally = { passed: 0, failed: 0, skipped: 0 };
export const ONE_FAILURE: Tally = { ...NOTHING, failed: 1 };

export interface VitestReport {
  testResults: { status: string; assertionResults: { status: string }[] }[];
}

export function total(tallies: readonly Tally[]): Tally {
  const sum = (key: keyof Tally): number => tallies.reduce((n, tally) => n + tally[key], 0);
  return { passed: sum("passed"), failed: sum("failed"), skipped: sum("skipped") };
}

export function countVitest({ testResults }: VitestReport): Tally {
  return total(
    testResults.map((file) => {
      const tests = file.assertionResults;
      const passed = tests.filter(({ status }) => status === "passed").length;
      const failed = tests.filter(({ status }) => status === "failed").length;
      // A file that cannot be loaded, or whose hook throws, fails with no failed test.
      const broken = file.status === "failed" && failed === 0;
      return { passed, failed: broken ? 1 : failed, skipped: tests.length - passed - failed };
    }),
  );
}

/** A runner that failed, or left no report, counts as a failure whatever else it says. */
export function settle(exitCode: number, reported: Tally | undefined): Tally {
  if (!reported) return ONE_FAILURE;
  return exitCode === 0 ? reported : { ...reported, failed: Math.max(1, reported.failed) };
}

/** Scripts read this line, so it is the same in every language. */
export function summary({ passed, failed, skipped }: Tally): string {
  return `${passed} passed, ${failed} failed${skipped ? `, ${skipped} skipped` : ""}`;
}
