import type { Fields } from "../core/format.ts";
import { cellsAt } from "../core/formats/measure.ts";
import { seeded } from "../core/random.ts";
import { type Reference, type Test, testOf } from "./reference.ts";
import { smallSizes } from "./sizes.ts";
import { mutated, withFewerCells, withSimplerCells } from "./smaller.ts";
import { randomTest } from "./suite.ts";
import { hasTimedOut, type Trial, type Trials } from "./trials.ts";

/** How many inputs one round tries: random ones of smaller sizes, and mutated cuts. */
const RANDOM_TRIES = 160;
const MUTATIONS = 80;
/** Random inputs have each size at most this far above its minimum. */
const REACH = 7;

interface ShrinkOptions {
  seed: number;
  budgetMs: number;
  /** At this many cells, it stops looking for fewer. */
  enough?: number;
}

/** Each item lists variants of one input. Only the first legal variant is run. */
type Attempts = Iterable<Fields[]>;

/** Of the trials that fail as `failure` does, the one with the fewest cells. */
export function smallestLike(failure: Trial, trials: Trial[]): Trial {
  return trials
    .filter(({ verdict }) => verdict === failure.verdict)
    .reduce((least, trial) => (trial.test.cells < least.test.cells ? trial : least), failure);
}

/**
 * The smallest legal input that it can find on which the program fails in the same way. Cutting rows
 * and columns soon gets stuck, since most cuts also remove the cause, so random inputs of
 * smaller sizes are tried as well. With time to spare, the result depends on the seed alone.
 */
export async function shrink(
  reference: Reference,
  trials: Trials,
  failure: Trial,
  { seed, budgetMs, enough = 0 }: ShrinkOptions,
): Promise<Trial> {
  const { format } = reference.problem;
  const began = performance.now();
  let best = smallestLike(failure, trials.all);
  // Never going back to one of these keeps two simplifications from undoing each other for ever.
  const kept = new Set([best.test.text]);
  let hasHung = false;

  /** Keeps the first attempt that still fails. Gives up once `share` of the time budget is spent. */
  const improve = async (share: number, attempts: Attempts): Promise<boolean> => {
    function* legal(): Generator<Test> {
      for (const variants of attempts) {
        if (hasHung || performance.now() - began >= budgetMs * share) return;
        for (const variant of variants) {
          const test = testOf(reference, variant);
          if (!test || kept.has(test.text)) continue;
          yield test;
          break;
        }
      }
    }
    const ends = (trial: Trial): boolean => trial.verdict === failure.verdict || hasTimedOut(trial);
    const found = await trials.first(legal(), ends);
    hasHung ||= found !== undefined && hasTimedOut(found);
    if (!found || hasHung) return false;
    best = found;
    kept.add(best.test.text);
    return true;
  };

  const cuts = (): Attempts => withFewerCells(format, best.test.input);
  let searches = 0;
  function* randomSmaller(): Attempts {
    const stream = seed + ++searches;
    const sizes = smallSizes(format, REACH).filter(
      (each) => cellsAt(format, each) < best.test.cells,
    );
    const random = seeded(stream);
    for (let turn = 0; sizes.length > 0 && turn < RANDOM_TRIES; turn++) {
      const test = randomTest(reference, random.pick(sizes), turn, stream);
      // A shape may ignore a free size, so the input may come out larger.
      if (test && test.cells < best.test.cells) yield [test.input];
    }
  }
  /** A cut with a cell changed may be legal again, or trigger the failure again. */
  function* mutatedCuts(): Attempts {
    const random = seeded(seed + ++searches);
    let left = MUTATIONS;
    while (left > 0) {
      const before = left;
      for (const [cut] of cuts()) {
        yield Array.from({ length: 4 }, () => mutated(format, cut, random));
        if (--left === 0) return;
      }
      if (left === before) return;
    }
  }

  while (best.test.cells > enough) {
    const isSmaller =
      (await improve(0.8, cuts())) ||
      (await improve(0.6, randomSmaller())) ||
      (await improve(0.8, mutatedCuts()));
    if (!isSmaller) break;
  }
  for (;;) {
    if (!(await improve(1, withSimplerCells(format, best.test.input)))) return best;
    // Simplifying cells often makes another cut possible.
    while (await improve(1, cuts()));
  }
}
