import { expect, test } from "vitest";
import { suggest } from "./suggest.ts";

test.each([
  ["sprad", "spread"],
  ["slove", "solve"],
  ["SOLVE", "solve"],
  ["comb", "combinations"],
  ["nwe", "new"],
  ["banana", undefined],
  ["", undefined],
])("%j suggests %s", (word, expected) => {
  expect(suggest(word, ["solver", "solve", "spread", "combinations", "new"])).toBe(expected);
});
