import { expect, test } from "vitest";
import { ruled, square } from "./formats.fixture.ts";
import { generate } from "./generate.ts";
import { seeded } from "./random.ts";

const filled =
  (cell) =>
  (random, { n, m }) => ({
    n,
    m,
    cells: Array.from({ length: n }, () => Array.from({ length: m }, () => cell(random))),
  });
const source = {
  format: ruled,
  shapes: { rare: filled((random) => (random.chance(0.02) ? 2 : 0)), walls: filled(() => 1) },
};

test("draws again until every rule holds, the same for a seed", () => {
  for (let seed = 0; seed < 50; seed++) {
    const input = generate(source, seeded(seed));
    expect(input.cells.flat()).toContain(2);
    expect(generate(source, seeded(seed))).toEqual(input);
  }
});

test("keeps given numbers, within the contest's limits", () => {
  expect(generate(source, seeded(1), { numbers: { n: 5, m: 1 } })).toMatchObject({ n: 5, m: 3 });
  expect(generate(source, seeded(1), { numbers: { n: 99 } }).n).toBe(8);
});

test("with no shapes, draws every value that the contest gives", () => {
  const { cells } = generate({ format: square, shapes: {} }, seeded(1), { numbers: { n: 20 } });
  expect(new Set(cells.flat())).toEqual(new Set([0, 2, 4, 8, 16, 128, 1024]));
});

test("says why a shape gives nothing", () => {
  expect(() => generate(source, seeded(1), { shape: "walls" })).toThrow(/walls.*no 0/);
  expect(() => generate(source, seeded(1), { shape: "dense" })).toThrow("rare, walls");
});
