import { expect, test } from "vitest";
import { buildProgram } from "../../tests/support/programs.ts";
import problem from "./problem.ts";

test.each(["Variants.java", "swapped.py", "swapped.cpp"])(
  "the search by permutations in %s passes the samples",
  async (file) => {
    const program = await buildProgram(import.meta.dirname, file);
    const outputs = await program.run(
      problem.samples.map(({ input }) => input),
      ["permutations"],
    );
    expect(outputs).toEqual(problem.samples.map(({ output }) => output.trim()));
  },
);
