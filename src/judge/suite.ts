import type { Fields } from "../core/format.ts";
import { generate } from "../core/generate.ts";
import { seeded } from "../core/random.ts";
import { cellsAt, type Sizes, sizeRanges, sizesFrom, smallSizes } from "./sizes.ts";
import { type Subject, type Test, testOf } from "./subject.ts";

/** A test that is made when its turn comes, since most runs end early. It may be illegal, and void. */
export interface Planned {
  kind: "sample" | "mistake" | "example" | "boundary" | "random" | "largest";
  make(): Test | undefined;
}

const SMALL_TESTS = 96;
const MIDDLING_TESTS = 16;
const LARGEST_TESTS = 3;

/** A random legal input of one shape, or nothing when that shape has none of these sizes. */
export function drawn(
  subject: Subject,
  sizes: Sizes,
  turn: number,
  seed: number,
): Fields | undefined {
  const shapes = Object.keys(subject.problem.shapes);
  const shape = shapes.length > 0 ? shapes[turn % shapes.length] : undefined;
  try {
    return generate(subject.problem, seeded(seed * 7919 + turn), { shape, numbers: sizes });
  } catch {
    return undefined;
  }
}

/** The tests for one seed, in the order that they run: those most likely to be small and telling first. */
export function suiteOf(subject: Subject, seed: number): Planned[] {
  const { problem, mistakes } = subject;
  const { format } = problem;
  const written = (kind: Planned["kind"], text: string | (() => string)): Planned => ({
    kind,
    make: () => testOf(subject, typeof text === "string" ? text : text()),
  });
  let turns = 0;
  const random = (kind: Planned["kind"], sizes: Sizes): Planned => {
    const turn = turns++;
    const make = (): Test | undefined => {
      const input = drawn(subject, sizes, turn, seed);
      return input && testOf(subject, input);
    };
    return { kind, make };
  };
  const dice = seeded(seed);
  const several = (count: number, pick: () => Sizes): Planned[] =>
    Array.from({ length: count }, pick)
      .sort((a, b) => cellsAt(format, a) - cellsAt(format, b))
      .map((sizes) => random("random", sizes));

  const small = smallSizes(format, 3).filter((sizes) => cellsAt(format, sizes) > 1);
  const middling = (): Sizes =>
    Object.fromEntries(
      sizeRanges(format).map(([name, min, max]) => [
        name,
        dice.integer(min, Math.min(max, min + 9)),
      ]),
    );
  const corners = sizesFrom(format, (min, max) => [min, max]);
  const largest = corners.pop() as Sizes;
  const isHeavy = (text: unknown): boolean => typeof text === "function";
  const examples = [...problem.presets.map(({ input }) => input), ...(problem.tests ?? [])];
  return [
    ...problem.samples.map(({ input }) => written("sample", input)),
    ...mistakes.map(({ input }) => written("mistake", input)),
    ...corners.map((sizes) => random("boundary", sizes)),
    ...examples.filter((text) => !isHeavy(text)).map((text) => written("example", text)),
    ...several(SMALL_TESTS, () => dice.pick(small.length > 0 ? small : [largest])),
    ...several(MIDDLING_TESTS, middling),
    ...Array.from({ length: LARGEST_TESTS }, () => random("largest", largest)),
    ...examples.filter(isHeavy).map((text) => written("largest", text)),
  ];
}
