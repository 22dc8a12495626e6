import { expect, test } from "vitest";
import { presetText, printAnswer } from "./problem.ts";

test("an answer has one line for each value", () => {
  expect([0, "NO", [35, -17]].map(printAnswer)).toEqual(["0", "NO", "35\n-17"]);
  expect(printAnswer([[1, 2n ** 64n], true, [], [[3], [4, 5]]])).toBe(
    "1 18446744073709551616\ntrue\n\n3 4 5",
  );
});

test("a preset may put off building its text", () => {
  expect(["1", () => "2"].map((input) => presetText({ id: "a", name: "a", input }))).toEqual([
    "1",
    "2",
  ]);
});
