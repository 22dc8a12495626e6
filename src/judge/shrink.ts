import type { Fields } from "../core/format.ts";
import { cellsAt, smallSizes } from "./sizes.ts";
import { withFewerCells, withPlainerCells } from "./smaller.ts";
import { type Subject, type Test, testOf } from "./subject.ts";
import { drawn } from "./suite.ts";
import type { Trial, Trials } from "./trials.ts";

/** Random inputs tried at each smaller size, in each of a few rounds. */
const FRESH_DRAWS = 24;
const FRESH_ROUNDS = 4;

/**
 * The smallest legal input that it can find on which the program fails in the same way. Cutting rows
 * and columns soon gets stuck, since most cuts also remove the cause, so smaller sizes are searched
 * afresh as well. With time to spare, the result depends on the seed alone.
 */
export async function shrink(
  subject: Subject,
  trials: Trials,
  failure: Trial,
  { seed, budgetMs }: { seed: number; budgetMs: number },
): Promise<Trial> {
  const { format } = subject.problem;
  const began = performance.now();
  const failsAlike = (trial: Trial): boolean => trial.verdict === failure.verdict;
  let best = trials.all
    .filter(failsAlike)
    .reduce((least, trial) => (trial.test.cells < least.test.cells ? trial : least), failure);

  function* legal(candidates: Iterable<Fields[]>): Generator<Test> {
    for (const repairs of candidates) {
      for (const repair of repairs) {
        const test = testOf(subject, repair);
        if (!test || test.text === best.test.text) continue;
        yield test;
        break;
      }
    }
  }
  /** Takes the first candidate that fails, again and again, until this share of the time is gone. */
  const descend = async (share: number, candidates: () => Iterable<Fields[]>): Promise<void> => {
    const hasTime = (): boolean => performance.now() - began < budgetMs * share;
    for (;;) {
      const found = await trials.first(legal(candidates()), failsAlike, hasTime);
      if (!found) return;
      best = found;
    }
  };
  function* afresh(): Generator<Fields[]> {
    const sizes = smallSizes(format, 3).filter((each) => cellsAt(format, each) < best.test.cells);
    for (let round = 0; round < FRESH_ROUNDS; round++) {
      for (const each of sizes) {
        for (let draw = 0; draw < FRESH_DRAWS; draw++) {
          const input = drawn(subject, each, round * FRESH_DRAWS + draw, seed + 1);
          if (input) yield [input];
        }
      }
    }
  }

  const cuts = (): Iterable<Fields[]> => withFewerCells(format, best.test.input);
  await descend(0.35, cuts);
  await descend(0.7, afresh);
  await descend(1, function* () {
    yield* cuts();
    yield* withPlainerCells(format, best.test.input);
  });
  return best;
}
