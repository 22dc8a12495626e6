import { expect, test } from "vitest";
import { references } from "./references.ts";

const rows = [[1], [1]];
const pointers = (copy) => {
  const { variables, boxes } = references([
    { name: "a", value: rows },
    { name: "b", value: copy },
  ]);
  return variables.map(({ box }) => [box, boxes[box].slots]);
};

test("arrays share a box only when they are one object", () => {
  expect(pointers(rows)).toEqual([
    [0, [{ box: 1 }, { box: 2 }]],
    [0, [{ box: 1 }, { box: 2 }]],
  ]);
  expect(pointers([...rows])).toEqual([
    [0, [{ box: 2 }, { box: 3 }]],
    [1, [{ box: 2 }, { box: 3 }]],
  ]);
  expect(pointers(structuredClone(rows))).toEqual([
    [0, [{ box: 2 }, { box: 3 }]],
    [1, [{ box: 4 }, { box: 5 }]],
  ]);
});

test("a decoration reaches one slot of one array", () => {
  const { boxes } = references([{ name: "a", value: rows }], (array) =>
    array === rows[1] ? { tone: "red" } : {},
  );
  expect(boxes.slice(1).map(({ slots }) => slots)).toEqual([
    [{ value: "1" }],
    [{ value: "1", tone: "red" }],
  ]);
});
