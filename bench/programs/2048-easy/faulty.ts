import { type Edit, type Faulty, fault } from "../../judging/record.ts";

const ordered = (ways: string): Edit => ['"LRUD"', `"${ways}"`];
const ORDERS = ["LRUD", "UDLR", "URDL", "RDLU", "DULR"];
const DFS = "function dfs(b: number[][], count: number) {";
const LARGEST = "answer = Math.max(answer, b[r][c]);";
const TILES = "row.filter((tile) => tile > 0)";
const MERGE = "out.push(tiles[i] * 2);";
const PAD = "while (out.length < n)";

const noCopy: Edit = ["b.map((row) => [...row])", "[...b]"];
const noMarks: Edit = [" && !done[r + dr][c + dc]", ""];
const fourMoves: Edit = ["count === 5", "count === 4"];
const onMergeOnly: Edit[] = [
  [LARGEST, ";"],
  ["= tile * 2;", "= tile * 2; answer = Math.max(answer, tile * 2);"],
];
const seen: Edit = [
  DFS,
  `const seen = new Set(); ${DFS} answer = Math.max(answer, ...b.flat());
   if (seen.has(String(b))) return; seen.add(String(b));`,
];
const farSide: Edit[] = [
  [TILES, `${TILES}.reverse()`],
  [PAD, `out.reverse(); ${PAD}`],
];

export const faulty: Faulty[] = [
  ...ORDERS.flatMap((ways) => [
    fault("pasted", "board-not-restored", `shallow copy, ${ways}`, noCopy, ordered(ways)),
    fault("pasted", "seen-ignores-depth", `a set of boards, ${ways}`, seen, ordered(ways)),
  ]),
  fault("pasted", "merge-twice", "no marks", noMarks),
  fault(
    "turning",
    "merge-twice",
    "merges until nothing changes",
    [
      "out.push(tiles[i]);",
      "out.push(tiles[i]); } while (out.length > 1 && out.at(-1) === out.at(-2)) { out.push(out.pop() + out.pop());",
    ],
    ["tiles[i] === tiles[i + 1]", "false"],
  ),
  fault("turning", "far-side-first", "pairs from the far end", ...farSide),
  fault(
    "turning",
    "no-merge-across-gap",
    "merges, then packs",
    [TILES, "row"],
    [
      "if (tiles[i] === tiles[i + 1])",
      "if (tiles[i] === 0) continue; if (tiles[i] === tiles[i + 1])",
    ],
  ),
  fault("turning", "gap-left-after-merge", "a zero after each merge", [
    MERGE,
    "out.push(tiles[i] * 2, 0);",
  ]),
  fault(
    "turning",
    "merged-flag-not-reset",
    "a half as the mark",
    ["tiles[i] === tiles[i + 1]", "tiles[i] === tiles[i + 1] && tiles[i] % 1 === 0"],
    [MERGE, "out.push(tiles[i] * 2 + 0.5);"],
    ["go(start, 5)", "Math.floor(go(start, 5))"],
  ),
  fault("pasted", "four-moves", "counts from 1", ["dfs(start, 0)", "dfs(start, 1)"]),
  fault("turning", "four-moves", "stops with a move left", ["moves === 0", "moves === 1"]),
  fault("pasted", "six-moves", "stops past 5", ["count === 5", "count > 5"]),
  fault("turning", "six-moves", "stops below 0", ["moves === 0", "moves < 0"]),
  fault("pasted", "max-only-on-merge", "no last scan", ...onMergeOnly),

  fault("pasted", null, "an index slip in one pasted direction", [
    "let r = n - 2",
    "let r = n - 3",
  ]),
  fault("pasted", null, "one direction scanned from the far side", [
    "let c = n - 2; c >= 0; c--",
    "let c = 0; c < n - 1; c++",
  ]),
  fault("turning", null, "a tile jumps over a different one", [
    "if (tiles[i] === tiles[i + 1])",
    `if (tiles[i] === tiles[i + 2] && tiles[i] !== tiles[i + 1]) tiles.splice(i + 1, 2, tiles[i], tiles[i + 1]);
     if (tiles[i] === tiles[i + 1])`,
  ]),
  fault(
    "pasted",
    null,
    "permutations for product",
    [DFS, 'function dfs(b, count, used = "") {'],
    fourMoves,
    ["const next =", "if (used.includes(way)) continue; const next ="],
    ["count + 1)", "count + 1, used + way)"],
  ),
  fault(
    "pasted",
    null,
    "never the same direction twice running",
    [DFS, "function dfs(b, count, last) {"],
    ["const next =", "if (way === last) continue; const next ="],
    ["count + 1)", "count + 1, way)"],
  ),
  fault("pasted", null, "three directions", ordered("LRU")),
  fault("pasted", null, "stops at 2048", ["return answer;", "return Math.min(answer, 2048);"]),
  fault("pasted", null, "16-bit answer", ["return answer;", "return (answer << 16) >> 16;"]),
  fault("pasted", null, "room for only 19 columns", ["r * n + n))", "r * n + n).fill(0, 19))"]),
  fault("pasted", null, "no marks, and four moves", noMarks, fourMoves),
  fault("pasted", null, "no last scan, and four moves", ...onMergeOnly, fourMoves),
  fault("pasted", null, "no marks, and three directions", noMarks, ordered("LRU")),
  fault("turning", null, "far pair first, and six moves", ...farSide, ["moves === 0", "moves < 0"]),
];
