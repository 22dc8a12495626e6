import type { Format } from "../core/format.ts";
import { cellsAt, type Sizes } from "../core/formats/measure.ts";
import { shapesOf } from "../core/stock-shapes.ts";
import type { Reference, Test } from "./reference.ts";
import { smallSizes } from "./sizes.ts";
import { randomTest, writtenTests } from "./suite.ts";

const RANDOM_PROBES = 160;
/** Up to this many cells, a probe is quick in any language. */
const MOST_CELLS = 30;

/** A random probe has each size at most this far above its minimum. */
export const PROBE_REACH = 3;

/** The mistakes' own inputs, and the author's other small tests, which catch unlisted faults. */
export function writtenProbes(reference: Reference): Test[] {
  const written = writtenTests(reference);
  // If a mistake shows only on a slightly larger input, similar bugs may too, so raise the cap to it.
  const own = written.filter(({ kind, cells }) => kind === "mistake" && cells <= 2 * MOST_CELLS);
  const most = Math.max(MOST_CELLS, ...own.map(({ cells }) => cells));
  const tests = written
    .filter(({ kind, cells }) => kind === "mistake" || cells <= most)
    .flatMap((planned) => planned.make() ?? []);
  return [...new Map(tests.map((test) => [test.text, test])).values()];
}

/** The sizes of random probes, fewest cells first. */
export function probeSizes(format: Format): Sizes[] {
  return smallSizes(format, PROBE_REACH).filter(
    (each, rank) => rank < 3 || cellsAt(format, each) <= MOST_CELLS,
  );
}

/** Small random inputs, the same for every seed. */
export function* randomProbes(reference: Reference): Generator<Test> {
  const { format } = reference.problem;
  const all = probeSizes(format);
  // An input of one cell tells little, but a format of named numbers alone has no other.
  const sizes = all.filter((each) => all.length === 1 || cellsAt(format, each) > 1);
  const shapes = Object.keys(shapesOf(reference.problem)).length;
  for (let turn = 0; sizes.length > 0 && turn < RANDOM_PROBES; turn++) {
    const test = randomTest(reference, sizes[Math.floor(turn / shapes) % sizes.length], turn, 0);
    if (test) yield test;
  }
}
