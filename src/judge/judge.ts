import { diagnose, mistakeTests } from "./diagnose.ts";
import type { Progress, Report } from "./report.ts";
import type { Runner } from "./runner.ts";
import { shrink } from "./shrink.ts";
import type { Subject, Test } from "./subject.ts";
import { suiteOf } from "./suite.ts";
import { slowness, timeLimitMs } from "./time-limit.ts";
import { type Trial, Trials } from "./trials.ts";

export interface JudgeOptions {
  seed: number;
  /** How long to look for a smaller failing input. */
  shrinkMs: number;
  /** Stops the judging, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** After this many inputs that the runner cannot cope with, the rest would tell no more. */
const MOST_UNSUPPORTED = 3;
/** Of a flood of output, a report keeps this many characters. */
const MOST_SHOWN = 2000;

/** The one verdict loop, for the page and the terminal: test, and on a failure shrink and diagnose. */
export async function judge(
  subject: Subject,
  runner: Runner,
  options: JudgeOptions,
): Promise<Report> {
  const { seed, shrinkMs, signal, onProgress } = options;
  const limitMs = timeLimitMs(subject.problem, runner, slowness());
  const trials = new Trials(runner, limitMs, signal);
  const suite = suiteOf(subject, seed);
  let total = suite.length;
  let passed = 0;
  const unsupported: Trial[] = [];
  function* tests(): Generator<Test> {
    for (const planned of suite) {
      const test = planned.make();
      if (test) yield test;
      else total--;
    }
  }
  onProgress?.({ phase: "testing", done: 0, total });
  const stopped = await trials.first(tests(), (trial) => {
    if (trial.verdict === "unsupported") return unsupported.push(trial) >= MOST_UNSUPPORTED;
    if (trial.verdict !== "accepted") return true;
    onProgress?.({ phase: "testing", done: ++passed, total });
    return false;
  });

  const totals = { passed, total, limitMs, seed };
  const nothing = { input: null, expected: null, actual: null, mistake: null };
  const found = stopped && stopped.verdict !== "unsupported" ? stopped : unsupported[0];
  if (!found) return { verdict: "accepted", ...nothing, ...totals };
  const { verdict } = found;
  if (verdict === "compile-error")
    return { verdict, ...nothing, fault: found.outcome.fault, ...totals };

  let smallest = found;
  let mistake: string | null = null;
  // Each run that ends in a time limit costs that whole limit, and tests already run small to large.
  if (verdict !== "time-limit" && verdict !== "unsupported") {
    const enter = (phase: Progress["phase"]): void => {
      let done = 0;
      trials.onRun = () => onProgress?.({ phase, done: ++done });
      onProgress?.({ phase, done });
    };
    enter("shrinking");
    await trials.first(mistakeTests(subject), ({ verdict }) => verdict === "time-limit");
    smallest = await shrink(subject, trials, found, { seed, budgetMs: shrinkMs });
    enter("diagnosing");
    if (verdict !== "output-limit") mistake = (await diagnose(subject, trials))?.id ?? null;
  }
  const { test, outcome } = smallest;
  return {
    verdict,
    input: test.text,
    expected: test.expected,
    actual: outcome.output.trimEnd().slice(0, MOST_SHOWN),
    mistake,
    fault: outcome.fault,
    cells: { found: found.test.cells, shrunk: test.cells },
    ...totals,
  };
}
