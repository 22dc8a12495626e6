import { expect, test } from "vitest";
import { generate } from "../../src/core/generate.ts";
import { parseOrThrow } from "../../src/core/parse.ts";
import { print } from "../../src/core/print.ts";
import { seeded } from "../../src/core/random.ts";
import { buildProgram } from "../../tests/support/programs.ts";
import { mistakes } from "./mistakes.ts";
import problem, { format, mapText } from "./problem.ts";
import { attemptWith, copyOf, emptyCells, searchWith, solve, spread } from "./solve.ts";
import { assigning } from "./variants.ts";

const random = seeded(14502);
const inputs = [
  ...mistakes.filter((_, at) => at % 3 === 0).map(({ input }) => parseOrThrow(format, input)),
  generate(problem, random, { numbers: { N: 4, M: 3 } }),
  generate(problem, random, { numbers: { N: 3, M: 5 } }),
];
const texts = inputs.map((input) => print(format, input));

test.each(["Variants.java", "swapped.py", "swapped.cpp"])("%s has every variant", async (file) => {
  const program = await buildProgram(import.meta.dirname, file);
  for (const name of ["loops", "every-order", "by-rows", "flat", "subtracting"]) {
    expect(await program.run(texts, [name]), name).toEqual(inputs.map(solve).map(String));
  }
  const spoilt = searchWith({ emptyCells, attempt: attemptWith({ copyOf: assigning(), spread }) });
  expect(await program.run(texts, ["assign"])).toEqual(
    inputs.map(({ lab }) => String(spoilt(copyOf(lab)))),
  );
});

test.each([
  ["Mistakes.java", /ArrayIndexOutOfBounds/],
  ["swapped.py", /IndexError/],
])("n-m-swapped fails on a tall map in %s, as its hint says", async (file, error) => {
  const program = await buildProgram(import.meta.dirname, file);
  await expect(program.run([mapText("002 000 000 002")], ["n-m-swapped"])).rejects.toThrow(error);
});
