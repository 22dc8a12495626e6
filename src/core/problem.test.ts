import { expect, test } from "vitest";
import { presetText, printAnswer } from "./problem.ts";

test("an answer has one line for each value", () => {
  expect([0, "NO", [35, -17]].map(printAnswer)).toEqual(["0", "NO", "35\n-17"]);
});

test("a preset may put off building its text", () => {
  expect(["1", () => "2"].map((input) => presetText({ id: "a", name: "a", input }))).toEqual([
    "1",
    "2",
  ]);
});
