import type { Fields } from "../core/format.ts";
import { type Answer, type Mistake, printAnswer } from "../core/problem.ts";
import { sameOutput } from "./report.ts";
import type { Subject, Test } from "./subject.ts";
import type { Trial } from "./trials.ts";

/** One form of a named mistake that the program might have. */
export interface Suspect {
  mistake: Mistake;
  /** What a program with this fault would print, or nothing if that cannot be foretold. */
  predict(test: Test): string | undefined;
}

/** Mistakes are plain solvers, too slow to run on more cells than this, or than their own input has. */
const MOST_CELLS = 100;

function suspectOf(mistake: Mistake, solve: (input: Fields) => Answer): Suspect {
  const known = new Map<string, string | undefined>();
  const foretell = ({ input, text, cells }: Test): string | undefined => {
    if (cells > MOST_CELLS && text.length > mistake.input.length) return undefined;
    if (mistake.predicts?.(input) === false) return undefined;
    try {
      return printAnswer(solve(input));
    } catch {
      // Where the model crashes, another language may crash, or print anything.
      return undefined;
    }
  };
  return {
    mistake,
    predict(test) {
      if (!known.has(test.text)) known.set(test.text, foretell(test));
      return known.get(test.text);
    },
  };
}

/** Every form of every mistake. Each mistake's main form comes before its others. */
export function suspectsOf({ mistakes }: Subject): Suspect[] {
  return mistakes.flatMap((mistake) =>
    [mistake.solve, ...(mistake.forms ?? [])].map((solve) => suspectOf(mistake, solve)),
  );
}

/** Whether the trial leaves the suspect standing. A limit of ours says nothing. */
export function agrees(suspect: Suspect, { test, outcome }: Trial): boolean {
  const predicted = outcome.status === "unsupported" ? undefined : suspect.predict(test);
  if (predicted === undefined) return true;
  return outcome.status === "finished" && sameOutput(predicted, outcome.output);
}

/** The suspects that agree with every trial. Failures go first, since they rule out the most. */
export function standing(suspects: Suspect[], trials: Trial[]): Suspect[] {
  const weight = ({ verdict, test }: Trial): number =>
    (verdict === "accepted" ? 1e9 : 0) + test.cells;
  const ordered = trials.toSorted((a, b) => weight(a) - weight(b));
  return suspects.filter((suspect) => ordered.every((trial) => agrees(suspect, trial)));
}

/** The mistakes that agree with every trial and foretold at least one wrong answer. */
export function explanations(suspects: Suspect[], trials: Trial[]): Mistake[] {
  const wrong = trials.filter(({ verdict }) => verdict === "wrong-answer");
  const telling = standing(suspects, trials).filter((suspect) =>
    wrong.some(({ test }) => suspect.predict(test) !== undefined),
  );
  return [...new Set(telling.map(({ mistake }) => mistake))];
}
