import { foretold, mistakeTests, pool, prediction, standing, suspectsOf } from "./diagnose.ts";
import type { Subject, Test } from "./subject.ts";
import { trialOf } from "./trials.ts";

/** A few small inputs whose outputs tell every named mistake from the others and from right code. */
export function tellingTests(subject: Subject): Test[] {
  const suspects = subject.mistakes.map((mistake) => ({ mistake, solve: mistake.solve }));
  const candidates = [...mistakeTests(subject), ...pool(subject)].map((test) => ({
    test,
    outputs: [test.expected, ...suspects.map((suspect) => prediction(suspect, test))],
  }));
  const programs = [...Array(suspects.length + 1).keys()];
  let alike = programs.flatMap((a) => programs.slice(a + 1).map((b) => [a, b]));
  const chosen: Test[] = [];
  while (alike.length > 0) {
    const [best] = candidates
      .map(({ test, outputs }) => ({
        test,
        left: alike.filter(([a, b]) => !outputs[a] || !outputs[b] || outputs[a] === outputs[b]),
      }))
      .sort((a, b) => a.left.length - b.left.length || a.test.cells - b.test.cells);
    if (!best || best.left.length === alike.length) break;
    chosen.push(best.test);
    alike = best.left;
  }
  return chosen.sort((a, b) => a.cells - b.cells);
}

/** What can be said from outputs that the reader typed in. */
export interface Reading {
  /** The smallest input whose output was wrong. */
  wrong?: { input: string; expected: string; actual: string };
  /** Named only when every box is filled, since an empty one might have ruled it out. */
  mistake: string | null;
  /** The ids of the mistakes that agree with the boxes filled so far. */
  possible: string[];
  isComplete: boolean;
}

/** The judge's diagnosis, for a program that the reader ran on `tests`. A blank output is not given yet. */
export function readOutputs(subject: Subject, tests: Test[], outputs: readonly string[]): Reading {
  const trials = tests.flatMap((test, index) =>
    outputs[index]?.trim() ? [trialOf(test, { status: "finished", output: outputs[index] })] : [],
  );
  const isComplete = trials.length === tests.length;
  const failure = trials.find(({ verdict }) => verdict === "wrong-answer");
  if (!failure) return { mistake: null, possible: [], isComplete };
  const suspects = standing(suspectsOf(subject), trials).filter(
    (each) => foretold(each, trials) > 0,
  );
  const possible = [...new Set(suspects.map(({ mistake }) => mistake.id))];
  const { text: input, expected } = failure.test;
  return {
    wrong: { input, expected, actual: failure.outcome.output.trim() },
    mistake: isComplete && possible.length === 1 ? possible[0] : null,
    possible,
    isComplete,
  };
}
