import { expect, test } from "vitest";
import { categoryTranslator } from "./translate.ts";

const translate = categoryTranslator(
  [
    ["알고리즘/그래프 탐색", "Algorithms/Graphs"],
    ["알고리즘/정렬", "algorithms/Sorting"],
    ["일기", "Diary"],
    ["일기", "Life"],
    ["자바", "Languages/Java"],
  ].map((pair) => pair.map((path) => path.split("/"))),
);

test.each([
  ["알고리즘/그래프탐색", "Algorithms/Graphs"],
  ["알고리즘/DP", "Algorithms/DP"],
  ["알고리즘", "Algorithms"],
  ["정렬", "정렬"],
  ["일기", "일기"],
  ["자바", "자바"],
])("an untranslated note in %s is filed under %s", (path, expected) => {
  expect(translate(path.split("/")).join("/")).toBe(expected);
});
