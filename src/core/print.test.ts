import { expect, test } from "vitest";
import { characters, columnsFirst, listThenNumbers } from "./formats.fixture.ts";
import { parseOrThrow } from "./parse.ts";
import { print } from "./print.ts";

test.each([
  [columnsFirst, "3 2\n0 -1 0\n1 0 0\n"],
  [characters, "2 3\nRB.\n#O#\n"],
  [listThenNumbers, "2\n5 6\n1 0\n"],
])("prints what the judge would give: %#", (format, text) => {
  expect(print(format as never, parseOrThrow(format as never, text))).toBe(text);
});
