import { expect, test } from "vitest";
import { tagKey } from "./tags.ts";

test("different tags get different folders that any disk and host accept", () => {
  const tags = [
    ...["C", "C++", "C#", "c-sharp", "C--", "A*", "A", "I/O", "IO", "why?", "why", "100%", "100"],
    ...[
      ".",
      "..",
      ".NET",
      "net",
      "0-1 BFS",
      "01 BFS",
      "구현",
      "그래프",
      "CON",
      "🙂",
      "<b>",
      "a\\b",
    ],
  ];
  const keys = tags.map(tagKey);
  expect(new Set(keys.map((key) => key.toUpperCase())).size).toBe(tags.length);
  for (const key of keys) expect(key).toMatch(/^(?!con$)[\p{L}\p{N}-]+$/u);
  expect(keys.slice(0, 3)).toEqual(["c", "c-plus-plus", "c-sharp"]);
});

test.each([
  ["DFS", "dfs"],
  ["완전 탐색", "완전탐색".normalize("NFD")],
  ["two pointers", "Two-Pointers"],
])("%s and %s are one tag", (one, other) => {
  expect(tagKey(one)).toBe(tagKey(other));
});
