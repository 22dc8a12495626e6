import { localized } from "../core/messages.ts";
import { withoutDriver } from "../core/trace/driver.ts";
import type { Trace } from "../core/trace/trace.ts";
import { isAnswer } from "../judge/is-answer.ts";
import { prepareRun, resultOf } from "../languages/runnable/prepare.ts";
import type { Runnable } from "../languages/runnable/runnable.ts";
import { runInThread } from "../languages/thread.ts";
import type { Outcome } from "../runtime/runner.ts";

/** A trial may take this long, or `SLOWER` times the slowest sample if that is more. */
const LEAST_TRIAL_MS = 1500;
const SLOWER = 3;
/** Variables take their input early in a run, so a trace need not go far. */
const TRACE_MS = 1000;

/** The author's program, run in the sandbox's workers. Each input is run once. */
export class Program {
  readonly runnable: Runnable;
  readonly source: string;
  /** How many runs have timed out. Each costs its limit and a new worker. */
  timeouts = 0;
  private trialMs = LEAST_TRIAL_MS;
  private readonly outcomes = new Map<string, Outcome>();

  constructor(runnable: Runnable, source: string) {
    this.runnable = runnable;
    this.source = source;
  }

  /** Runs a sample, whose time sets the limit for trials. */
  async runSample(input: string, limitMs: number): Promise<Outcome> {
    const outcome = await this.run(input, limitMs);
    this.trialMs = Math.max(this.trialMs, SLOWER * (outcome.ms ?? 0));
    return outcome;
  }

  async run(input: string, limitMs = this.trialMs): Promise<Outcome> {
    const known = this.outcomes.get(input);
    if (known) return known;
    const job = prepareRun(this.runnable, this.source, input);
    if ("error" in job) {
      return { status: "runtime-error", output: "", fault: { message: localized(job.error) } };
    }
    const ran = await runInThread(this.runnable.language, job.source, job.input, { limitMs });
    const outcome = resultOf(job, ran.outcome);
    if (outcome.status === "time-limit") this.timeouts++;
    this.outcomes.set(input, outcome);
    return outcome;
  }

  /** Whether the judge would have an answer for this input. Every sample has a plain one. */
  async hasAnswer(input: string): Promise<boolean> {
    return isAnswer(await this.run(input), this.runnable.language);
  }

  /** What it prints, or nothing if it fails. An empty output is kept, since it tells readings apart. */
  async answer(input: string): Promise<string | undefined> {
    const outcome = await this.run(input);
    const isSound = isAnswer(outcome, this.runnable.language, [{ output: "" }]);
    return isSound ? outcome.output.trimEnd() : undefined;
  }

  async trace(input: string): Promise<Trace | undefined> {
    const job = prepareRun(this.runnable, this.source, input);
    if ("error" in job) return undefined;
    const limits = { traceMs: TRACE_MS, limitMs: TRACE_MS + this.trialMs };
    const { trace } = await runInThread(this.runnable.language, job.source, job.input, limits);
    return trace && withoutDriver(trace, job.ownLines);
  }

  /** Whether the source has this word as a string or character literal. */
  quotes(word: string): boolean {
    return [...`"'\``].some((quote) => this.source.includes(quote + word + quote));
  }

  /** Whether the code, without its comments and strings, matches. */
  mentions(pattern: RegExp): boolean {
    return pattern.test(this.runnable.mask(this.source));
  }
}
