import { localized } from "../core/messages.ts";
import type { Runner } from "../runtime/runner.ts";
import { advise } from "./advice/advise.ts";
import { lineBreakWarning } from "./advice/output.ts";
import { nearLimitWarning, slowestOf, timeoutAdvice } from "./advice/time.ts";
import { namedMistake } from "./candidates.ts";
import { doubtsOn } from "./caveats.ts";
import { differenceOf } from "./compare.ts";
import { diagnose } from "./diagnose.ts";
import { type Reference, testOf } from "./reference.ts";
import type { Progress, Report } from "./report.ts";
import { shrink, smallestLike } from "./shrink.ts";
import { suiteOf } from "./suite.ts";
import { runSuite } from "./testing.ts";
import { slowness, timeLimitMs } from "./time-limit.ts";
import { type Trial, Trials } from "./trials.ts";

export interface JudgeOptions {
  seed: number;
  /** How long to look for a smaller failing input. The time for advice follows from it. */
  shrinkMs: number;
  /** Stops the judging, which then rejects with the signal's reason. */
  signal?: AbortSignal;
  onProgress?(progress: Progress): void;
}

/** A report keeps at most this many characters of output. */
const MOST_SHOWN = 2000;

type Explanation = { smallest: Trial } & Pick<Report, "mistake" | "advice" | "passing">;

/** The smallest input that fails as `failure` does, and the mistake that explains every run or else advice. */
async function explain(
  reference: Reference,
  trials: Trials,
  failure: Trial,
  { seed, shrinkMs, onProgress }: JudgeOptions,
): Promise<Explanation> {
  const enter = (phase: Progress["phase"]): void => {
    let done = 0;
    trials.onRun = () => onProgress?.({ phase, done: ++done });
    onProgress?.({ phase, done });
  };
  enter("diagnosing");
  const candidates = await diagnose(reference, trials);
  const named = () => namedMistake(candidates, trials.all);

  enter("shrinking");
  // A mistake's own input is already the smallest that shows it, and the note explains that one.
  const ownInput = (await named())?.input;
  const ownTest = ownInput === undefined ? undefined : testOf(reference, ownInput);
  const own = trials.all.find(({ test }) => test.text === ownTest?.text);
  const smallest =
    own?.verdict === failure.verdict && smallestLike(own, trials.all) === own
      ? own
      : await shrink(reference, trials, failure, {
          seed,
          budgetMs: shrinkMs,
          enough: ownTest?.cells,
        });
  const mistake = await named();
  if (mistake) return { smallest, mistake: mistake.id, advice: [] };

  enter("advising");
  const advised = await advise(reference, trials, smallest, shrinkMs / 2);
  return { smallest, mistake: null, ...advised };
}

/** What an accepted program should still be told. */
function warningsOf(
  { problem }: Reference,
  { all, limitMs }: Trials,
): Pick<Report, "advice" | "slowestMs" | "hint"> {
  const slowestMs = slowestOf(all);
  const hint = all.find(({ outcome }) => outcome.hint)?.outcome.hint;
  const warnings = [
    problem.checker ? undefined : all.map(lineBreakWarning).find(Boolean),
    nearLimitWarning(slowestMs ?? 0, limitMs),
  ];
  return { advice: warnings.filter((warning) => warning !== undefined), slowestMs, hint };
}

/** The one verdict loop, for the page and the terminal: test, and on a failure diagnose and shrink. */
export async function judge(
  reference: Reference,
  runner: Runner,
  options: JudgeOptions,
): Promise<Report> {
  const { seed, signal, onProgress } = options;
  const limitNow = (): number => timeLimitMs(reference.problem, runner, slowness());
  const trials = new Trials(reference, runner, limitNow(), signal);
  const suite = suiteOf(reference, seed);
  const total = suite.length;
  const onPass = (done: number): void => onProgress?.({ phase: "testing", done, total });
  onPass(0);
  const { failure, passed } = await runSuite(suite, trials, runner, limitNow, onPass);

  const skipped = trials.skipped.size || undefined;
  const samplesOnly = reference.problem.format.isPlain;
  const totals = { passed, total, skipped, samplesOnly, limitMs: trials.limitMs, seed };
  const nothing = { input: null, expected: null, actual: null, mistake: null, advice: [] };
  if (!failure) {
    if (passed > 0)
      return {
        verdict: "accepted",
        ...nothing,
        ...warningsOf(reference, trials),
        ...totals,
        total: passed,
        withinGuess: (reference.problem.guessed && !samplesOnly) || undefined,
      };
    throw new Error(
      localized({
        en: "The problem has no legal input to test with. Give its problem.ts a sample or a shape that keeps to its format's rules.",
        ko: "이 문제에는 채점에 쓸 수 있는 입력이 없습니다. 입력 형식의 규칙에 맞는 예제나 유형(shapes)을 problem.ts에 추가하세요.",
      }),
    );
  }
  const { verdict } = failure;
  if (verdict === "compile-error") {
    const { fault, hint } = failure.outcome;
    return { verdict, ...nothing, fault, hint, ...totals };
  }

  // These are not shrunk: each further run would be slow, and the suite already runs small to large.
  const isCostly = verdict === "time-limit" || verdict === "unsupported";
  const advice = verdict === "time-limit" ? [timeoutAdvice(reference, failure, passed)] : [];
  const { smallest, ...explanation } = isCostly
    ? { smallest: failure, mistake: null, advice }
    : await explain(reference, trials, failure, options);
  const { test, outcome } = smallest;
  return {
    verdict,
    input: test.text,
    expected: test.expected,
    actual: outcome.output.trimEnd().slice(0, MOST_SHOWN),
    ...(verdict === "wrong-answer" && differenceOf(reference.problem, test, outcome.output)),
    ...explanation,
    ...(verdict !== "unsupported" && (await doubtsOn(reference, trials, test))),
    fault: outcome.fault,
    hint: outcome.hint,
    cells: { found: failure.test.cells, shrunk: test.cells },
    ...totals,
  };
}
