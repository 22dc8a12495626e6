import { describe, expect, test } from "vitest";
import { generate } from "../../src/core/generate.ts";
import { parseOrThrow } from "../../src/core/parse.ts";
import { print } from "../../src/core/print.ts";
import { seeded } from "../../src/core/random.ts";
import { gapsInTabs } from "../../tests/support/listings.ts";
import { buildProgram } from "../../tests/support/programs.ts";
import { mistakes } from "./mistakes.ts";
import problem, { mapText } from "./problem.ts";
import { attemptWith, copyOf, emptyCells, searchWith, solve, spread } from "./solve.ts";
import { assigning } from "./variants.ts";

const read = ({ input }) => parseOrThrow(problem.format, input);
const random = seeded(14502);
const shapes = Object.keys(problem.shapes);
const drawn = (...sizes) =>
  sizes.map(([N, M], at) =>
    generate(problem, random, { shape: shapes[at % shapes.length], numbers: { N, M } }),
  );
// Python starts afresh for each input, so the inputs are few, and mostly those that tell.
const wide = drawn([3, 4], [4, 4], [3, 5], [4, 5]);
const small = [...mistakes.filter((_, at) => at % 3 === 0).map(read), ...drawn([4, 3], [5, 3])];
const inputs = [
  ...problem.samples.map(read),
  ...mistakes.map(read),
  ...wide,
  ...drawn([8, 3], [3, 8], [6, 5]),
];

test("every listing has every tab, with every step lit", async () => {
  expect(await gapsInTabs("laboratory")).toEqual([]);
});

describe.each(["py", "cpp"])("%s", (extension) => {
  async function agrees(file, args, cases, twin) {
    const program = await buildProgram(import.meta.dirname, `${file}.${extension}`);
    const texts = cases.map((input) => print(problem.format, input));
    expect(await program.run(texts, args)).toEqual(cases.map((input) => String(twin(input))));
  }

  test("main agrees with the plain solver", () => agrees("main", [], inputs, solve));

  test.each(["loops", "every-order", "by-rows", "flat", "subtracting"])(
    "the variant %s agrees with the plain solver",
    (name) => agrees("swapped", [name], small, solve),
  );

  test("assigning spoils the map in the same way", () => {
    const attempt = attemptWith({ copyOf: assigning(), spread });
    const search = searchWith({ emptyCells, attempt });
    return agrees("swapped", ["assign"], small, ({ lab }) => search(copyOf(lab)));
  });

  test.each(mistakes)("$id is wrong in the same way", (mistake) =>
    agrees("swapped", [mistake.id], [read(mistake), ...wide], mistake.solve),
  );
});

test("n-m-swapped raises in Python on a tall map, as its hint says", async () => {
  const program = await buildProgram(import.meta.dirname, "swapped.py");
  await expect(program.run([mapText("002 000 000 002")], ["n-m-swapped"])).rejects.toThrow(
    /IndexError/,
  );
});
