import { expect, test } from "vitest";
import { sortNotes } from "./order.ts";

const notes = [
  {},
  { number: 10000, difficulty: "Gold 2" },
  { number: 999 },
  { difficulty: "?" },
  { number: 1000, difficulty: "Gold 4" },
].map((data) => ({ entry: { data } }));

test.each([
  ["date", [0, 1, 2, 3, 4]],
  ["number", [2, 4, 1, 0, 3]],
  ["difficulty", [4, 1, 3, 0, 2]],
])("by %s, notes that lack the field come last and ties keep their order", (order, places) => {
  expect(sortNotes(notes, order).map((note) => notes.indexOf(note))).toEqual(places);
});
