import type { Outcome, Runner } from "../runtime/runner.ts";
import { type Answerer, answererOf } from "./answers.ts";
import { type Comparing, isRightOutput } from "./compare.ts";
import type { AnsweredTest, Reference, Test } from "./reference.ts";
import type { Verdict } from "./report.ts";

/** One test, and what the program did with it. */
export interface Trial {
  test: AnsweredTest;
  outcome: Outcome;
  verdict: Verdict;
}

export function trialOf(problem: Comparing, test: AnsweredTest, outcome: Outcome): Trial {
  if (outcome.status !== "finished") return { test, outcome, verdict: outcome.status };
  const isRight = isRightOutput(problem, test, outcome.output);
  return { test, outcome, verdict: isRight ? "accepted" : "wrong-answer" };
}

/** Whether it took the whole time limit, whoever is to blame. Further such runs would be too costly. */
export const hasTimedOut = ({ outcome }: Trial): boolean =>
  outcome.status === "time-limit" || outcome.isLate === true;

/** Runs one program on tests, and remembers each result so that no input runs twice. */
export class Trials {
  /** The time allowed for one run. */
  limitMs: number;
  onRun?: () => void;
  readonly answer: Answerer;
  /** The inputs that were not run, because the reference has no output for them. */
  readonly skipped = new Set<string>();
  private readonly problem: Comparing;
  private readonly runner: Runner;
  private readonly signal?: AbortSignal;
  private readonly begun = new Map<string, Promise<Trial | undefined>>();
  /** Leaves out runs that were started early and never needed, since those differ between machines. */
  private readonly counted = new Map<string, Trial>();

  constructor(reference: Reference, runner: Runner, limitMs: number, signal?: AbortSignal) {
    this.problem = reference.problem;
    this.answer = answererOf(reference);
    this.runner = runner;
    this.limitMs = limitMs;
    this.signal = signal;
  }

  get all(): Trial[] {
    return [...this.counted.values()];
  }

  /** Whether the test has been run, so that running it again costs nothing. */
  has(test: Test): boolean {
    return this.counted.has(test.text);
  }

  private async run(unanswered: Test): Promise<Trial | undefined> {
    const test = await this.answer(unanswered);
    this.signal?.throwIfAborted();
    if (!test) return undefined;
    const outcome = await this.runner.run(test.text, this.limitMs, this.signal);
    this.signal?.throwIfAborted();
    this.onRun?.();
    return trialOf(this.problem, test, outcome);
  }

  private begin(test: Test): Promise<Trial | undefined> {
    this.signal?.throwIfAborted();
    const trial = this.begun.get(test.text) ?? this.run(test);
    this.begun.set(test.text, trial);
    return trial;
  }

  /** Reruns the test alone. Every cached time-out is dropped, so that those tests run again too. */
  async again(earlier: Trial): Promise<Trial> {
    const { test } = earlier;
    for (const [text, trial] of this.begun) {
      if ((await trial)?.verdict === "time-limit") this.begun.delete(text);
    }
    const trial = (await this.begin(test)) ?? earlier;
    this.counted.set(test.text, trial);
    return trial;
  }

  /**
   * The first trial that `stops` accepts. Runs overlap, yet `stops` sees them in the tests' order,
   * so nothing depends on which ends first. No run is left going, even after an error.
   */
  async first(
    tests: Iterable<Test>,
    stops: (trial: Trial) => boolean,
    atOnce = this.runner.concurrency,
  ): Promise<Trial | undefined> {
    const waiting = tests[Symbol.iterator]();
    const ended = new Map<number, { text: string; trial?: Trial }>();
    let taken = 0;
    let seen = 0;
    let found: Trial | undefined;
    const errors: unknown[] = [];
    const work = async (): Promise<void> => {
      while (!found && errors.length === 0) {
        const next = waiting.next();
        if (next.done) return;
        const turn = taken++;
        ended.set(turn, { text: next.value.text, trial: await this.begin(next.value) });
        for (let each = ended.get(seen); each && !found; each = ended.get(++seen)) {
          const { text, trial } = each;
          if (trial) this.counted.set(text, trial);
          else this.skipped.add(text);
          if (trial && stops(trial)) found = trial;
        }
      }
    };
    const lanes = { length: Math.max(1, atOnce) };
    await Promise.all(Array.from(lanes, () => work().catch((error) => errors.push(error))));
    if (errors.length > 0) throw errors[0];
    return found;
  }
}
