import * as fc from "fast-check";
import { expect, test } from "vitest";
import { defineFormat, grid, numbers } from "../format.ts";
import { parse } from "../parse.ts";
import { quickReader } from "./quick.ts";

const look = { name: "cell" };
const kinds = [0, -1, 2, 10].map((value) => ({ value, look }));

test("a clean row is read, and -0 is 0", () => {
  expect(quickReader(kinds)(" 10  -1 -0 02 ", 4)).toEqual([10, -1, 0, 2]);
});

test.each([
  ["listed", [...kinds, { value: 1, look, outsideContest: true }]],
  ["ranged", { min: -1, max: 11 }],
])("%s cells read as they do with tabs, which take the careful way", (_, cells) => {
  const size = { label: "size", min: 1, max: 3 };
  const format = defineFormat([
    numbers({ n: size, m: size }),
    grid("board", { rows: "n", columns: "m", cells }),
  ]);
  const token = fc.constantFrom(..."0 0 2 2 -1 10 1 -0 3 12 - 0-1 --1 002".split(" "));
  const row = fc.array(token, { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(row, (tokens) => {
      const read = (gap) => parse(format, `1 2\n${tokens.join(gap)}${gap}`);
      expect(read(" ")).toEqual(read("\t"));
    }),
    { seed: 1, numRuns: 500 },
  );
});
