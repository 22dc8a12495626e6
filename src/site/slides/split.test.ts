import { expect, test } from "vitest";
import { split } from "./split.ts";

/** `##` is a heading, `-` a rule, `F` a figure, `4` four lines of text and `1:` an introduction. */
function block(name) {
  if (name[0] === "#") return { name, kind: "heading", depth: name.length };
  if (name === "-" || name === "F") return { name, kind: name === "F" ? "figure" : "rule" };
  return { name, kind: "text", lines: Number.parseInt(name, 10), introduces: name.endsWith(":") };
}

test.each([
  ["", ""],
  ["2 ## 2 ## 2", "2 | ## 2 | ## 2"],
  ["- 2 - - 2 -", "2 | 2"],
  ["## ### 2 ### 2 ## 2", "## ### 2 | (##) ### 2 | ## 2"],
  ["5 5 5 40 1", "5 5 | 5 | 40 | 1"],
  ["## 1 F 3 F", "## 1 F | (##) 3 | (##) F"],
  ["9 1: 4", "9 | 1: 4"],
  ["1: 40", "1: 40"],
])("%j splits as %j", (note, deck) => {
  const slides = split(note.split(" ").filter(Boolean).map(block)).map(({ running, blocks }) =>
    [...running.map(({ name }) => `(${name})`), ...blocks.map(({ name }) => name)].join(" "),
  );
  expect(slides.join(" | ")).toBe(deck);
});
