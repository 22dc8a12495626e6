import type { Equivalent } from "../../judging/record.ts";

export const equivalent: Equivalent[] = [
  {
    because:
      "Every board keeps a tile of at least 2, so a maximum may begin at anything below that.",
    mutants: [
      "solve: let best = «0 → -1»;",
      "solve: let best = «0 → 1»;",
      "solve: let best = «0 → -1»; #2",
      "solve: let best = «0 → 1»; #2",
      "pasted: let answer = «0 → -1»;",
      "pasted: let answer = «0 → 1»;",
      "turning: let best = «0 → -1»;",
      "turning: let best = «0 → 1»;",
    ],
  },
  {
    because: "The first tile is lifted and put back in its own empty cell.",
    mutants: ["solve: for (let i = «1 → 0»; i < line.length; i++)"],
  },
  {
    because: "dr + dc is 1 or −1, and both stay on their own side of the comparison.",
    mutants: [
      "solve: const wall = dr + dc «> → >=» 0 ? 0 : n - 1;",
      "solve: const wall = dr + dc > «0 → -1» ? 0 : n - 1;",
    ],
  },
  {
    because: "Each cell of the line is written before it is read.",
    mutants: [
      "solve: const line = Array(n).fill(«0 → -1»);",
      "solve: const line = Array(n).fill(«0 → 1»);",
    ],
  },
  {
    because:
      "Without the early return an empty cell is pushed too: the 0 slides over zeros, and stops at a cell that is not 0, so it never merges.",
    mutants: ["pasted: if (tile === «0 → -1»)", "pasted: if (tile === «0 → 1»)"],
  },
  {
    because: "The tile against the wall is pushed too, and is put back where it was.",
    mutants: [
      "pasted: for (let c = «1 → 0»; c < n; c++)",
      "pasted: for (let c = n - «2 → 1»; c >= 0; c--)",
      "pasted: for (let r = «1 → 0»; r < n; r++)",
      "pasted: for (let r = n - «2 → 1»; r >= 0; r--)",
    ],
  },
  {
    because: "Up and down trade names, and both are still tried.",
    mutants: ['pasted: else if (way «=== → !==» "U")'],
  },
  {
    because:
      "Column −1 is a property beside the row's cells. A vertical push stays in it, and nothing else reads it.",
    mutants: [
      "pasted: for (let c = «0 → -1»; c < n; c++)",
      "pasted: for (let c = «0 → -1»; c < n; c++) #2",
    ],
  },
  {
    because: "The board is square, so the transposed scan meets the same cells.",
    mutants: ["pasted: answer = Math.max(answer, «b[r][c] → b[c][r]»);"],
  },
  {
    because: "No tile is 1.",
    mutants: ["turning: const tiles = row.filter((tile) => tile > «0 → 1»);"],
  },
  {
    because: "The two tiles have just been found equal.",
    mutants: ["turning: out.push(tiles[«i → i + 1»] * 2);"],
  },
  {
    because: "The padding is dropped by the next move's filter, and is never the largest tile.",
    mutants: ["turning: out.push(«0 → -1»);"],
  },
  {
    because: "The fifth turn brings the board back to the first, which was tried already.",
    mutants: [
      "turning: for (let turn = «0 → -1»; turn < 4; turn++)",
      "turning: for (let turn = 0; turn «< → <=» 4; turn++)",
      "turning: for (let turn = 0; turn < «4 → 5»; turn++)",
    ],
  },
];
