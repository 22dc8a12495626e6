import { isRange } from "../core/format.ts";
import { cellsAt, cellsIn, type Sizes, sizeRanges } from "../core/formats/measure.ts";
import { generate, NoLegalInput } from "../core/generate.ts";
import { parse } from "../core/parse.ts";
import { seeded } from "../core/random.ts";
import { axesOf } from "../core/sizes.ts";
import { shapesOf } from "../core/stock-shapes.ts";
import { legalTest, type Reference, type Test, testOf } from "./reference.ts";
import { sizesFrom, smallSizes } from "./sizes.ts";

/** A test that is built lazily, since most runs end early. `make` gives nothing for an illegal input. */
export interface Planned {
  kind: "sample" | "mistake" | "example" | "boundary" | "random" | "largest";
  /** Infinite for an input that is too large to build ahead. */
  cells: number;
  make(): Test | undefined;
}

const SMALL_TESTS = 64;
const MEDIUM_TESTS = 12;
const LARGEST_TESTS = 3;

/** A random legal input of these sizes. `turn` picks the shape; if that gives none, the next is tried. */
export function randomTest(
  reference: Reference,
  sizes: Sizes,
  turn: number,
  seed: number,
): Test | undefined {
  const source = { format: reference.problem.format, shapes: shapesOf(reference.problem) };
  const shapes = Object.keys(source.shapes);
  const random = seeded(Math.imul(seed, 7919) + turn);
  // A stock shape falls back on uniform values by itself, so where one fails, all do.
  const tries = Math.max(1, Object.keys(reference.problem.shapes).length);
  for (let passed = 0; passed < tries; passed++) {
    const shape = shapes[(turn + passed) % shapes.length];
    try {
      return legalTest(reference, generate(source, random, { shape, numbers: sizes }));
    } catch (error) {
      if (!(error instanceof NoLegalInput)) throw error;
    }
  }
  return undefined;
}

const bySize = (plans: Planned[]): Planned[] => plans.sort((a, b) => a.cells - b.cells || 0);

/** The tests that the author wrote, which every seed runs, smallest first. */
export function writtenTests(reference: Reference): Planned[] {
  const { problem, mistakes } = reference;
  const written = (kind: Planned["kind"], text: string | (() => string)): Planned => {
    if (typeof text !== "string") {
      return { kind: "largest", cells: Infinity, make: () => testOf(reference, text()) };
    }
    const parsed = parse(problem.format, text);
    const cells = parsed.ok ? cellsIn(problem.format, parsed.input) : 0;
    return { kind, cells, make: () => testOf(reference, text) };
  };
  return bySize([
    ...problem.samples.map(({ input }) => written("sample", input)),
    ...mistakes.map(({ input }) => written("mistake", input)),
    ...problem.presets.map(({ input }) => written("example", input)),
    ...(problem.tests ?? []).map((input) => written("example", input)),
  ]);
}

/**
 * The tests for one seed, smallest first: a wrong program then fails before any slow test, and an
 * endless loop, which is too costly to shrink, is met on a small input.
 */
export function suiteOf(reference: Reference, seed: number): Planned[] {
  const { format, shapes } = reference.problem;
  if (format.isPlain) {
    // The presets repeat the samples, and so few tests are counted one by one.
    const written = writtenTests(reference);
    const texts = written.map(({ make }) => make()?.text);
    return written.filter((_, at) => texts.indexOf(texts[at]) === at);
  }
  const picker = seeded(seed);
  let turns = picker.integer(0, 99);
  const random = (kind: Planned["kind"], sizes: Sizes): Planned => {
    const turn = turns++;
    const make = (): Test | undefined => randomTest(reference, sizes, turn, seed);
    return { kind, cells: cellsAt(format, sizes), make };
  };

  const corners = sizesFrom(format, (min, max) => [min, max]);
  const largest = corners.pop() as Sizes;
  const small = smallSizes(format, 3).filter((sizes) => cellsAt(format, sizes) > 1);
  const medium = (): Sizes =>
    Object.fromEntries(
      sizeRanges(format).map(([name, min, max]) => [
        name,
        picker.integer(min, Math.min(max, min + 9)),
      ]),
    );
  const hasOwnShapes = Object.keys(shapes).length > 0;
  // Each stock shape is one extreme, so each gets a test of the largest size.
  const largestTests = hasOwnShapes
    ? LARGEST_TESTS
    : Object.keys(shapesOf(reference.problem)).length;
  const planned = bySize([
    ...writtenTests(reference),
    ...corners.map((sizes) => random("boundary", sizes)),
    ...Array.from({ length: SMALL_TESTS }, () => random("random", picker.pick(small) ?? largest)),
    ...Array.from({ length: MEDIUM_TESTS }, () => random("random", medium())),
    ...Array.from({ length: largestTests }, () => random("largest", largest)),
  ]);
  // An author's shape may ignore a free size, and make an input far larger than was planned.
  const mayBeLarger = hasOwnShapes && axesOf(format).some(({ size }) => isRange(size));
  const isLate = ({ kind }: Planned): number => Number(kind !== "sample" && kind !== "mistake");
  return mayBeLarger ? planned.sort((a, b) => isLate(a) - isLate(b)) : planned;
}
