import { expect, test } from "vitest";
import { paintCell, setNumber } from "../edit.ts";
import { defineFormat, numbers } from "../format.ts";
import { walled } from "../formats.fixture.ts";
import { generate } from "../generate.ts";
import { parse, parseOrThrow } from "../parse.ts";
import { print } from "../print.ts";
import { seeded } from "../random.ts";
import { cases } from "./cases.ts";

const textOf = (picture) => {
  const rows = picture.split(" ");
  return [`${rows.length} ${rows[0].length}`, ...rows].join("\n");
};
const pictureOf = ({ cells }) => cells.map((row) => row.join("")).join(" ");
const ROOM = "##### #S.## #..G# #####";
const room = parseOrThrow(walled, textOf(ROOM));

test.each([
  ["##### #S.G. #####", "row 2, column 5 has “.”"],
  ["##### #S..# #####", "no “G”"],
  ["##### #SGS# #####", "row 2, column 4 has a second"],
])("%s is refused, yet can be edited", (picture, words) => {
  const { error, draft } = parse(walled, textOf(picture));
  expect(error.message.en).toContain(words);
  expect(pictureOf(draft)).toBe(picture);
});

test("reads small letters, and dots that became an ellipsis", () => {
  const input = parseOrThrow(walled, "3 7\n#######\n#s…g#\n#######");
  expect(pictureOf(input)).toBe("####### #S...G# #######");
});

test.each([
  ["moves a unique value", 2, 1, "S", "##### #..## #S.G# #####"],
  ["swaps two unique values", 2, 3, "S", "##### #G.## #..S# #####"],
  ["covers no unique value", 1, 1, "#", ROOM],
  ["opens no gap in the ring", 0, 2, ".", ROOM],
  ["puts no unique value on the ring", 0, 2, "S", ROOM],
])("painting %s", (_, row, column, value, picture) => {
  expect(pictureOf(paintCell(walled, room, "cells", row, column, value))).toBe(picture);
});

test.each([
  ["##### #SGS# #####", 1, 1, "S", "##### #SG.# #####"],
  ["##### #SGS# #####", 1, 1, ".", "##### #.GS# #####"],
  ["##### #.G.S #####", 1, 1, "S", "##### #SG.# #####"],
  ["##### #SG.. #####", 1, 4, "#", "##### #SG.# #####"],
])("painting repairs %s", (picture, row, column, value, repaired) => {
  const { draft } = parse(walled, textOf(picture));
  expect(pictureOf(paintCell(walled, draft, "cells", row, column, value))).toBe(repaired);
});

test("resizing moves the ring, and brings along a unique value that it would cut off", () => {
  expect(pictureOf(setNumber(walled, room, "m", 6))).toBe("###### #S.#.# #..G.# ######");
  expect(pictureOf(setNumber(walled, room, "m", 4))).toBe("#### #S.# #.G# ####");
  expect(pictureOf(setNumber(walled, room, "n", 3))).toBe("##### #SG## #####");
});

test("no run of edits breaks a rule", () => {
  const random = seeded(1);
  let input = room;
  for (let turn = 0; turn < 500; turn++) {
    const [row, column] = [random.integer(0, input.n - 1), random.integer(0, input.m - 1)];
    input = random.chance(0.2)
      ? setNumber(walled, input, random.pick(["n", "m"]), random.integer(4, 8))
      : paintCell(walled, input, "cells", row, column, random.pick([...".#SG"]));
    expect(parse(walled, print(walled, input))).toMatchObject({ ok: true, input, warnings: [] });
  }
});

test("a ring and unique cells are generated with no shape, alone and in cases", () => {
  const several = defineFormat([
    numbers({ T: { label: "cases", min: 3, max: 3 } }),
    cases("rooms", { count: "T", format: walled }),
  ]);
  const random = seeded(1);
  const alone = generate({ format: walled, shapes: {} }, random);
  for (const each of [alone, ...generate({ format: several, shapes: {} }, random).rooms]) {
    expect(pictureOf(each)).toMatch(/^#+( #[#.SG]+#)+ #+$/);
    expect(pictureOf(each).match(/[SG]/g).sort()).toEqual(["G", "S"]);
  }
});
