import type { Equivalent } from "../../judging/record.ts";

export const equivalent: Equivalent[] = [
  {
    because: "Every row has the same length, and there are at least three.",
    mutants: [
      "solve: const M = lab[«0 → 1»].length;",
      "solve: const M = lab[«0 → 1»].length; #2",
      "solve: const M = lab[«0 → 1»].length; #3",
    ],
  },
  {
    because: "Each slot is written before it is read.",
    mutants: [
      "solve: const picked = [«0 → -1», 0, 0];",
      "solve: const picked = [«0 → 1», 0, 0];",
      "solve: const picked = [0, «0 → -1», 0];",
      "solve: const picked = [0, «0 → 1», 0];",
      "solve: const picked = [0, 0, «0 → -1»];",
      "solve: const picked = [0, 0, «0 → 1»];",
    ],
  },
  {
    because: "There is always an attempt, and the best scores at least 0.",
    mutants: [
      "solve: let best = «0 → -1»;",
      "backtracking: let answer = «0 → -1»;",
      "flat: let best = -«1 → 0»;",
      "flat: let best = -«1 → 2»;",
    ],
  },
  {
    because: "The steps along each axis are symmetric, so the same four neighbours are visited.",
    mutants: [
      "solve: const r = row «+ → -» DR[d];",
      "solve: const c = column «+ → -» DC[d];",
      "backtracking: const nx = x «+ → -» dx[d];",
      "backtracking: const ny = y «+ → -» dy[d];",
    ],
  },
  {
    because:
      "A fifth direction is undefined, so its row or column is NaN and fails the bounds check.",
    mutants: [
      "backtracking: for (let d = «0 → -1»; d < 4; d++)",
      "backtracking: for (let d = 0; d «< → <=» 4; d++)",
      "backtracking: for (let d = 0; d < «4 → 5»; d++)",
    ],
  },
  {
    because:
      "Any value but 0 blocks the virus and is not counted. The sources were listed before it was written.",
    mutants: [
      "backtracking: copy[nx][ny] = «2 → 1»;",
      "backtracking: copy[nx][ny] = «2 → 3»;",
      "flat: copy[wall] = «1 → 2»;",
      "flat: copy[cell] = «2 → 1»;",
      "flat: copy[cell] = «2 → 3»;",
    ],
  },
  {
    because:
      "The next wall's scan starts earlier, which only repeats sets: a cell with a wall is passed over.",
    mutants: [
      "backtracking: wall(r, c «+ → -» 1, count + 1);",
      "backtracking: wall(r, c + «1 → 0», count + 1);",
    ],
  },
  {
    because:
      "The first two walls can never be the last empty cell, since another must follow them.",
    mutants: [
      "flat: for (let a = 0; a < «empty.length → empty.length - 1»; a++)",
      "flat: for (let b = a + 1; b < «empty.length → empty.length - 1»; b++)",
    ],
  },
  {
    because:
      "The first two loops gain turns past the list's end, in which the loop inside them is empty.",
    mutants: [
      "flat: for (let a = 0; a «< → <=» empty.length; a++)",
      "flat: for (let a = 0; a < «empty.length → empty.length + 1»; a++)",
      "flat: for (let b = a + 1; b «< → <=» empty.length; b++)",
      "flat: for (let b = a + 1; b < «empty.length → empty.length + 1»; b++)",
    ],
  },
  {
    because:
      "The added attempts repeat a set, or have a wall that is doubled or undefined. Those still subtract 3, and a real third wall never loses more cells, so none beats the best.",
    mutants: [
      "flat: for (let a = «0 → -1»; a < empty.length; a++)",
      "flat: for (let b = a «+ → -» 1; b < empty.length; b++)",
      "flat: for (let b = a + «1 → 0»; b < empty.length; b++)",
      "flat: for (let c = b «+ → -» 1; c < empty.length; c++)",
      "flat: for (let c = b + «1 → 0»; c < empty.length; c++)",
      "flat: for (let c = b + 1; c «< → <=» empty.length; c++)",
      "flat: for (let c = b + 1; c < «empty.length → empty.length + 1»; c++)",
    ],
  },
  {
    because:
      "It only adds cells outside the map. Those read as undefined, which is neither empty nor a virus, so they are passed over.",
    mutants: [
      "solve: for (let column = «0 → -1»; column < lab[row].length; column++)",
      "solve: for (let column = 0; column «< → <=» lab[row].length; column++)",
      "solve: for (let column = 0; column < «lab[row].length → lab[row].length + 1»; column++)",
      "solve: if (r < 0 || r >= N || c < 0 «|| → &&» c >= M)",
      "solve: if (r < 0 || r >= N || c < «0 → -1» || c >= M)",
      "solve: if (r < 0 || r >= N || c < 0 || c «>= → >» M)",
      "solve: if (r < 0 || r >= N || c < 0 || c >= «M → M + 1»)",
      "backtracking: for (let j = «0 → -1»; j < M; j++)",
      "backtracking: for (let j = 0; j «< → <=» M; j++)",
      "backtracking: for (let j = 0; j < «M → M + 1»; j++)",
      "backtracking: if (nx >= 0 && nx < N && ny >= «0 → -1» && ny < M && copy[nx][ny] === 0)",
      "backtracking: if (nx >= 0 && nx < N && ny >= 0 && ny «< → <=» M && copy[nx][ny] === 0)",
      "backtracking: if (nx >= 0 && nx < N && ny >= 0 && ny < «M → M + 1» && copy[nx][ny] === 0)",
      "backtracking: for (let c = «0 → -1»; c < M; c++)",
      "backtracking: for (let c = 0; c «< → <=» M; c++)",
      "backtracking: for (let c = 0; c < «M → M + 1»; c++)",
      "backtracking: for (let c = r === row ? column : «0 → -1»; c < M; c++)",
      "backtracking: for (let c = r === row ? column : 0; c «< → <=» M; c++)",
      "backtracking: for (let c = r === row ? column : 0; c < «M → M + 1»; c++)",
      "backtracking: wall(0, «0 → -1», 0);",
      "flat: for (let i = «0 → -1»; i < N * M; i++)",
      "flat: for (let i = 0; i «< → <=» N * M; i++)",
      "flat: for (let i = 0; i < «N * M → (N * M) + 1»; i++)",
      "flat: if (at >= «M → M - 1»)",
      "flat: if (at + M «< → <=» N * M)",
      "flat: if (at + M < «N * M → (N * M) + 1»)",
      "flat: if (at «+ → -» M < N * M)",
    ],
  },
];
