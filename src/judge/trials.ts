import { sameOutput, type Verdict } from "./report.ts";
import type { Outcome, Runner } from "./runner.ts";
import type { Test } from "./subject.ts";

/** One test, and what the program did with it. */
export interface Trial {
  test: Test;
  outcome: Outcome;
  verdict: Verdict;
}

export function trialOf(test: Test, outcome: Outcome): Trial {
  if (outcome.status !== "finished") return { test, outcome, verdict: outcome.status };
  const isRight = sameOutput(test.expected, outcome.output);
  return { test, outcome, verdict: isRight ? "accepted" : "wrong-answer" };
}

/** Runs one program on tests, and remembers each result so that no input runs twice. */
export class Trials {
  /** The time allowed for one run. */
  limitMs: number;
  onRun?: () => void;
  private readonly runner: Runner;
  private readonly signal?: AbortSignal;
  private readonly known = new Map<string, Trial>();

  constructor(runner: Runner, limitMs: number, signal?: AbortSignal) {
    this.runner = runner;
    this.limitMs = limitMs;
    this.signal = signal;
  }

  get all(): Trial[] {
    return [...this.known.values()];
  }

  async run(test: Test): Promise<Trial> {
    this.signal?.throwIfAborted();
    let trial = this.known.get(test.text);
    if (!trial) {
      trial = trialOf(test, await this.runner.run(test.text, this.limitMs, this.signal));
      this.known.set(test.text, trial);
      this.onRun?.();
    }
    return trial;
  }

  /**
   * The first trial, in the tests' order, that `stops` accepts. Runs overlap, but the result does
   * not depend on which ends first. No test is begun once `goesOn` is false.
   */
  async first(
    tests: Iterable<Test>,
    stops: (trial: Trial) => boolean,
    goesOn: () => boolean = () => true,
  ): Promise<Trial | undefined> {
    const waiting = tests[Symbol.iterator]();
    let turns = 0;
    let found: { turn: number; trial: Trial } | undefined;
    const work = async (): Promise<void> => {
      while (!found && goesOn()) {
        const next = waiting.next();
        if (next.done) return;
        const turn = turns++;
        const trial = await this.run(next.value);
        if (stops(trial) && turn < ((found as { turn: number } | undefined)?.turn ?? Infinity)) {
          found = { turn, trial };
        }
      }
    };
    await Promise.all(Array.from({ length: this.runner.concurrency }, work));
    return found?.trial;
  }
}
