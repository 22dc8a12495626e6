import type { Equivalent } from "../../judging/record.ts";

export const equivalent: Equivalent[] = [
  {
    because: "The name only tells a reader what -1 means.",
    mutants: ["solve: EMPTY = «-1 → 1»;", "solve: EMPTY = -«1 → 0»;", "solve: EMPTY = -«1 → 2»;"],
  },
  {
    because: "A column out of range reads undefined, which is neither ripe nor unripe.",
    mutants: [
      "solve: return r >= 0 && r < box.length && c >= «0 → -1» && c < box[0].length;",
      "solve: return r >= 0 && r < box.length && c >= 0 && c «< → <=» box[0].length;",
      "solve: return r >= 0 && r < box.length && c >= 0 && c < «box[0].length → box[0].length + 1»;",
      "solve: for (let column = «0 → -1»; column < box[0].length; column++)",
      "solve: for (let column = 0; column «< → <=» box[0].length; column++)",
      "solve: for (let column = 0; column < «box[0].length → box[0].length + 1»; column++)",
      "solve: for (let column = «0 → -1»; column < box[0].length; column++) #2",
      "solve: for (let column = 0; column «< → <=» box[0].length; column++) #2",
      "solve: for (let column = 0; column < «box[0].length → box[0].length + 1»; column++) #2",
      "in-place: for (let y = «0 → -1»; y < M; y++)",
      "in-place: for (let y = 0; y «< → <=» M; y++)",
      "in-place: for (let y = 0; y < «M → M + 1»; y++)",
      "in-place: if (nx < 0 || nx >= N || ny < 0 «|| → &&» ny >= M)",
      "in-place: if (nx < 0 || nx >= N || ny < «0 → -1» || ny >= M)",
      "in-place: if (nx < 0 || nx >= N || ny < 0 || ny «>= → >» M)",
      "in-place: if (nx < 0 || nx >= N || ny < 0 || ny >= «M → M + 1»)",
    ],
  },
  {
    because: "Every row has the same length, and there are at least two.",
    mutants: [
      "solve: return r >= 0 && r < box.length && c >= 0 && c < box[«0 → 1»].length;",
      "solve: for (let column = 0; column < box[«0 → 1»].length; column++)",
      "solve: for (let column = 0; column < box[«0 → 1»].length; column++) #2",
    ],
  },
  {
    because: "A fifth direction gives NaN, which is not inside the box.",
    mutants: [
      "solve: for (let d = «0 → -1»; d < 4; d++)",
      "solve: for (let d = 0; d «< → <=» 4; d++)",
      "solve: for (let d = 0; d < «4 → 5»; d++)",
    ],
  },
  {
    because: "The same four neighbours come in another order, which changes no day.",
    mutants: [
      "solve: const r = row «+ → -» DR[d];",
      "solve: const c = column «+ → -» DC[d];",
      "in-place: const nx = x «+ → -» dx[d];",
      "in-place: const ny = y «+ → -» dy[d];",
    ],
  },
  {
    because:
      "There is a tomato: a ripe one replaces the starting value, and with none ripe the answer is -1.",
    mutants: [
      "solve: let days = «0 → -1»;",
      "in-place: let largest = «0 → -1»;",
      "in-place: let largest = «0 → 1»;",
    ],
  },
];
