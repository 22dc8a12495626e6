import { type Edit, type Faulty, fault } from "../../judging/record.ts";

const BACK = "backtracking";
const shallow: Edit = ["map.map((row) => [...row])", "[...map]"];
const carried: Edit = ["r === row ? column : 0", "column"];
const columnsByN: Edit = ["ny < M", "ny < N"];
const lastSkipped: Edit = ["c < empty.length;", "c < empty.length - 1;"];
const notSubtracted: Edit = ["empty.length - 3", "empty.length"];
const firstOnly: Edit = ["[...viruses]", "[viruses[0]]"];
const wraps: Edit[] = [
  ["at % M > 0", "at > 0"],
  ["at % M < M - 1", "at + 1 < N * M"],
];

export const faulty: Faulty[] = [
  fault(BACK, "shallow-copy", "only the outer array", shallow),
  fault(BACK, "shallow-copy", "only the outer array, every order", shallow, [
    "wall(r, c + 1,",
    "wall(0, 0,",
  ]),
  fault(BACK, "shallow-copy", "a list of empty cells", shallow, [
    "map[r][c] !== 0",
    "cells[r * M + c] !== 0",
  ]),
  fault(
    BACK,
    "lost-copy",
    "the copy is never filled in",
    ["[...row]", "row.map(() => 0)"],
    ["copy[i][j] === 2", "map[i][j] === 2"],
  ),
  fault(BACK, "column-start-carried", "the next column", carried),
  fault(BACK, "column-start-carried", "the same column", carried, ["c + 1, count", "c, count"]),
  fault(BACK, "column-start-carried", "a best of −1", carried, ["answer = 0", "answer = -1"]),
  fault("flat", "skips-last-empty", "a best of −1", lastSkipped),
  fault("flat", "skips-last-empty", "a best of 0", lastSkipped, ["best = -1", "best = 0"]),
  fault(BACK, "skips-first-cell", "starts at column 1", ["wall(0, 0, 0)", "wall(0, 1, 0)"]),
  fault("flat", "walls-not-subtracted", "no minus 3", notSubtracted),
  fault(BACK, "n-m-swapped", "as in JavaScript", columnsByN),
  { ...fault(BACK, "n-m-swapped", "as in Java", columnsByN), indices: "crash" },
  fault(BACK, "n-m-swapped", "as in C++, with a larger array of zeros", columnsByN, [
    "[...row]",
    "[...row, 0, 0, 0, 0, 0]",
  ]),
  fault("flat", "first-virus-only", "one on the stack", firstOnly),
  fault(BACK, "first-virus-only", "one in the queue", ["=== 2)", "=== 2 && queue.length === 0)"]),
  fault(BACK, "wall-on-virus", "and the cell is emptied after", [
    "map[r][c] !== 0",
    "map[r][c] === 1",
  ]),
  fault(
    BACK,
    "wall-on-virus",
    "and the cell is restored after",
    ["map[r][c] !== 0", "map[r][c] === 1"],
    ["map[r][c] = 0;", "map[r][c] = cells[r * M + c];"],
  ),
  fault("flat", "row-wraparound", "as in JavaScript", ...wraps),
  { ...fault("flat", "row-wraparound", "as in Python", ...wraps), indices: "wrap" },

  {
    ...fault(BACK, null, "no check for −1, as in Python", ["nx >= 0 && ", ""], ["ny >= 0 && ", ""]),
    indices: "wrap",
  },
  { ...fault(BACK, null, "no check for −1, as in Java", ["ny >= 0 && ", ""]), indices: "crash" },
  fault(
    "flat",
    null,
    "cells are counted on entering the stack, and marked on leaving it",
    ["copy[cell] = 2;", ""],
    ["if (at >= M)", "copy[at] = 2; if (at >= M)"],
  ),
  fault(
    BACK,
    null,
    "eight directions",
    ["[0, 0, 1, -1]", "[0, 0, 1, -1, 1, 1, -1, -1]"],
    ["[1, -1, 0, 0]", "[1, -1, 0, 0, 1, -1, 1, -1]"],
    ["d < 4", "d < 8"],
  ),
  fault(BACK, null, "at most three walls", [
    "if (count === 3) return bfs();",
    "bfs(); if (count === 3) return;",
  ]),
  fault(
    BACK,
    null,
    "cells are marked on leaving the queue, which only costs time",
    ["copy[nx][ny] = 2;", ""],
    ["queue[head];", "queue[head]; copy[x][y] = 2;"],
  ),
  fault(BACK, null, "new walls are viruses", ["map[r][c] = 1;", "map[r][c] = 2;"]),
  fault("flat", null, "room for only nine viruses", ["[...viruses]", "viruses.slice(0, 9)"]),
  fault("flat", null, "only the first 60 empty cells", [
    "c < empty.length;",
    "c < Math.min(60, empty.length);",
  ]),
  fault(
    "flat",
    null,
    "walls only beside a virus",
    [
      "best = Math.max",
      `if ([a, b, c].every((i) => [-M, M, -1, 1].some((d) => map[empty[i] + d] === 2))) best = Math.max`,
    ],
    ["best = -1", "best = 0"],
  ),
  fault("flat", null, "wraps round, and the first virus only", ...wraps, firstOnly),
  fault("flat", null, "no minus 3, and the last cell skipped", notSubtracted, lastSkipped),
  fault(BACK, null, "column carried, and N for M", carried, columnsByN),
];
