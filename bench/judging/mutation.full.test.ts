import { expect, test } from "vitest";
import { mutate } from "./mutate.ts";
import { judgedProblems } from "./problems.ts";

// A problem joins once it has a record: until then its equivalent mutants have no reasons.
const recorded = (await judgedProblems()).filter(({ equivalent }) => equivalent.length > 0);

test.each(recorded)("$slug: every mutant is caught or equivalent", (judged) => {
  expect(mutate(judged).survivors.map(({ id }) => id)).toEqual([]);
});
