import type { Format } from "../../core/format.ts";
import { cellsAt, type Sizes, sizeRanges } from "../../core/formats/measure.ts";
import { handlersOf } from "../../core/formats/parts.ts";
import { numbersIn } from "../../core/sizes.ts";
import { PROBE_REACH, probeSizes, writtenProbes } from "../probes.ts";
import type { Reference, Test } from "../reference.ts";
import { randomTest } from "../suite.ts";
import { hasTimedOut, type Trial, type Trials } from "../trials.ts";

const SMALL_INPUTS = 60;
/** How many inputs are drawn at each size that is compared with the failing one. */
const COMPARISONS = 6;
/** A comparison with more cells than this, and than the failing input, would take too long. */
const MOST_CELLS = 64;

/** Sizes that tell whether the failing input's own size matters: squares, and one less. */
function comparedSizes(format: Format, { input, cells }: Test): Sizes[] {
  const ranges = sizeRanges(format);
  const numbers = numbersIn(format, input);
  const own: Sizes = Object.fromEntries(ranges.map(([name]) => [name, numbers[name]]));
  const squares = handlersOf(format).flatMap(({ axes, table }) => {
    const names = axes.flatMap(({ size }) =>
      table && typeof size === "string" && size in own ? size : [],
    );
    if (names.length !== 2 || own[names[0]] === own[names[1]]) return [];
    const longest = Math.max(own[names[0]], own[names[1]]);
    const square = (side: number): Sizes => ({ ...own, [names[0]]: side, [names[1]]: side });
    return [square(longest), square(longest), square(longest + 1)];
  });
  const smaller = ranges
    .filter(([name, min]) => own[name] > min + PROBE_REACH)
    .map(([name]) => ({ ...own, [name]: own[name] - 1 }));
  return [own, ...smaller, ...squares].filter(
    (sizes) => cellsAt(format, sizes) <= Math.max(cells, MOST_CELLS),
  );
}

/**
 * Runs the program on inputs that were not chosen for failing, and gives those trials. Testing ends
 * at the first failure, so until now little is known of where else the program fails.
 */
export async function survey(
  reference: Reference,
  trials: Trials,
  shown: Trial,
  isLate: () => boolean,
): Promise<Trial[]> {
  const { format } = reference.problem;
  const small = probeSizes(format);
  const compared = comparedSizes(format, shown.test);
  // Taken in turns, so that a survey that runs out of time has some of each.
  const plan = Array.from({ length: SMALL_INPUTS }, (_, turn) => [
    ...(turn < compared.length * COMPARISONS ? [compared[turn % compared.length]] : []),
    small[turn % small.length],
  ]).flat();
  function* tests(): Generator<Test> {
    for (const [turn, sizes] of plan.entries()) {
      if (isLate()) return;
      const test = sizes && randomTest(reference, sizes, turn, 1);
      if (test) yield test;
    }
    for (const test of writtenProbes(reference)) if (!isLate()) yield test;
  }
  const sample = new Set<Trial>();
  await trials.first(tests(), (trial) => {
    sample.add(trial);
    return hasTimedOut(trial);
  });
  return [...sample];
}
