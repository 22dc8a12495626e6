import { defineFormat, type Format, grid, list, numbers } from "../../core/format.ts";
import { cases } from "../../core/formats/cases.ts";
import { commands } from "../../core/formats/commands.ts";
import { kinds } from "../../core/formats/kinds.fixture.ts";
import { rows } from "../../core/formats/rows.ts";
import { lines, text } from "../../core/formats/text.ts";
import { word } from "../../core/formats/word-types.ts";

const digits = { min: 0, max: 9 };
const free = { min: 1, max: 5 };
const two = { min: 2, max: 2 };
const words = word({ length: free, characters: "a-z" });
const symbols = [..."#."].map((value) => ({ value, look: { name: value } }));
const boards = defineFormat([grid("board", { rows: two, columns: two, cells: digits })]);

/** Every kind of part, and the mixtures in which one read can spoil the next, each with an input. */
export const formats = {
  ...kinds,
  freeSizes: [
    defineFormat([
      numbers({ m: free, n: free, big: { min: 1, max: 2 ** 40 } }),
      grid("maze", { rows: "n", columns: "m", cells: symbols }),
      list("some", { length: free, cells: digits }),
      grid("map", { rows: free, columns: free, cells: digits }),
    ]),
    "3 2 1099511627776\n###\n##.\n1 2\n3 4\n5 6\n",
  ],
  linesAfterNumbers: [
    defineFormat([
      numbers({ N: free }),
      list("none", { length: "N - 1", cells: digits }),
      text("title", { length: { min: 1, max: 9 }, characters: "a-z " }),
      rows("heights", { count: "N", columns: { height: digits } }),
      list("names", { length: two, cells: words }),
      lines("text", { count: free, length: { min: 1, max: 9 }, characters: "a-z " }),
    ]),
    "1\n\n a b\n7\nab c\n x\ny z\n",
  ],
  boardsToEndLine: [
    defineFormat([cases("boards", { count: free, until: "-1", format: boards })]),
    "1 2\n3 4\n5 6\n7 8\n-1\n",
  ],
  boardsToEnd: [
    defineFormat([cases("boards", { count: free, format: boards })]),
    "1 2\n3 4\n5 6\n7 8\n",
  ],
  sameNames: [
    defineFormat([
      numbers({ N: free }),
      cases("runs", {
        count: free,
        format: defineFormat([
          numbers({ N: digits }),
          commands("steps", {
            count: free,
            until: "end",
            commands: { add: { N: digits, who: words } },
          }),
        ]),
      }),
    ]),
    "2\n1\nadd 3 ab\nend\n4\nadd 5 c\nend\n",
  ],
} as unknown as Record<string, [Format, string]>;
