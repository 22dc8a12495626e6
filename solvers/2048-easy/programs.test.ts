import { describe, expect, test } from "vitest";
import { generate } from "../../src/core/generate.ts";
import { parseOrThrow } from "../../src/core/parse.ts";
import { print } from "../../src/core/print.ts";
import { seeded } from "../../src/core/random.ts";
import { gapsInTabs } from "../../tests/support/listings.ts";
import { buildProgram } from "../../tests/support/programs.ts";
import { mistakes } from "./mistakes.ts";
import problem from "./problem.ts";
import { copy, solve } from "./solve.ts";
import { variants } from "./variants.ts";

const read = ({ input }) => parseOrThrow(problem.format, input);
const random = seeded(12100);
const shapes = Object.keys(problem.shapes);
const drawn = (sizes) =>
  sizes.map((n, at) =>
    generate(problem, random, { shape: shapes[at % shapes.length], numbers: { n } }),
  );
// Python starts afresh for each input, so the inputs are few, and mostly those that tell.
const telling = mistakes.map(read);
const others = drawn([2, 3, 4]);
const inputs = [
  ...problem.samples.map(read),
  ...telling,
  ...drawn([1, 2, 3, 3, 4, 4, 5, 6, 9, 20]),
];

test("every listing has every tab, with every step lit", async () => {
  expect(await gapsInTabs("2048-easy")).toEqual([]);
});

describe.each(["py", "cpp"])("%s", (extension) => {
  async function agrees(file, args, cases, twin) {
    const program = await buildProgram(import.meta.dirname, `${file}.${extension}`);
    const texts = cases.map((input) => print(problem.format, input));
    expect(await program.run(texts, args)).toEqual(cases.map((input) => String(twin(input))));
  }

  test("main agrees with the plain solver", () => agrees("main", [], inputs, solve));

  test.each(Object.keys(variants))("the variant %s agrees", (name) =>
    agrees("swapped", [name], [...telling.slice(0, 3), ...others], ({ board }) =>
      variants[name].search(copy(board), 0),
    ),
  );

  test.each(mistakes)("$id is wrong in the same way", (mistake) =>
    agrees("swapped", [mistake.id], [read(mistake), ...others], mistake.solve),
  );
});
