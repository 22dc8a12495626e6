import { expect, test } from "vitest";
import { seeded } from "./random.ts";

const draws = (seed, draw, length = 6000) => {
  const random = seeded(seed);
  return Array.from({ length }, () => draw(random));
};

test("a seed repeats, and its neighbour differs", () => {
  const fractions = (seed) => draws(seed, (random) => random.fraction(), 20);
  expect(fractions(7)).toEqual(fractions(7));
  expect(new Set([...fractions(7), ...fractions(8)]).size).toBe(40);
});

test.each([
  ["integer", (random) => random.integer(-1, 1), [-1, 0, 1]],
  ["pick", (random) => random.pick(["a", "b"]), ["a", "b"]],
  ["chance", (random) => random.chance(0.5), [true, false]],
  [
    "shuffled",
    (random) => random.shuffled(Object.freeze([1, 2, 3])).join(""),
    ["123", "132", "213", "231", "312", "321"],
  ],
])("%s gives each outcome about equally often", (_, draw, outcomes) => {
  const all = draws(1, draw);
  expect(new Set(all)).toEqual(new Set<unknown>(outcomes));
  for (const outcome of outcomes) {
    expect(all.filter((each) => each === outcome).length / all.length).toBeCloseTo(
      1 / outcomes.length,
      1,
    );
  }
});
