import { expect, test } from "vitest";
import { generate } from "../../src/core/generate.ts";
import { parseOrThrow } from "../../src/core/parse.ts";
import { print } from "../../src/core/print.ts";
import { seeded } from "../../src/core/random.ts";
import { buildProgram } from "../../tests/support/programs.ts";
import { mistakes } from "./mistakes.ts";
import problem from "./problem.ts";
import { copy } from "./solve.ts";
import { variants } from "./variants.ts";

const random = seeded(12100);
const inputs = [
  ...mistakes.slice(0, 3).map(({ input }) => parseOrThrow(problem.format, input)),
  ...[2, 3, 4].map((n) => generate(problem, random, { numbers: { n } })),
];
const texts = inputs.map((input) => print(problem.format, input));

test.each(["Variants.java", "swapped.py", "swapped.cpp"])("%s has every variant", async (file) => {
  const program = await buildProgram(import.meta.dirname, file);
  for (const [name, { search }] of Object.entries(variants)) {
    const answers = inputs.map(({ board }) => String(search(copy(board), 0)));
    expect(await program.run(texts, [name]), name).toEqual(answers);
  }
});
