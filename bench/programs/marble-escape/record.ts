import { type Edit, fault, type ProblemRecord } from "../../judging/record.ts";

const TURNS = "taking-turns";
const eleven: Edit = ["count <= 10", "count <= 11"];
const redFirst: Edit = ["if (isOut(b)) continue;", "if (isOut(b) && !isOut(r)) continue;"];

export default {
  faulty: [
    fault(TURNS, "red-only", "red is the key", ["([red, blue]);", "(red);"]),
    fault(TURNS, "red-first", "blue matters only if red stays", redFirst),
    fault(TURNS, "back-out-of-hole", "a marble plugs the hole", [" && !isOut(other)", ""]),
    fault(TURNS, "shared-cell", "nothing blocks", ["nx === other.x &&", "false &&"]),
    fault(TURNS, "gives-up", "a return for a continue", ["(b)) continue;", "(b)) return -1;"]),
    fault(TURNS, "eleven-tilts", "one round more", eleven),
    fault(TURNS, "nine-tilts", "one round less", ["count <= 10", "count < 10"]),
    fault(TURNS, null, "red always moves first", ["move(first, b, d)", "first"]),
    fault(TURNS, null, "blue is the key", ["([red, blue]);", "(blue);"]),
    fault(TURNS, null, "no limit to speak of", ["count <= 10", "count <= 100"]),
    fault(TURNS, null, "rows for columns", ["y < M", "y < N"]),
    fault(TURNS, null, "two faults", eleven, redFirst),
  ],
  equivalent: [
    {
      because:
        "Both marbles lie inside the ring, so the scan finds them within any of these bounds.",
      mutants: [
        "taking-turns: for (let x = «0 → 1»; x < N; x++)",
        "taking-turns: for (let x = 0; x «< → <=» N; x++)",
        "taking-turns: for (let x = 0; x < «N → N - 1»; x++)",
        "taking-turns: for (let x = 0; x < «N → N + 1»; x++)",
        "taking-turns: for (let y = «0 → -1»; y < M; y++)",
        "taking-turns: for (let y = «0 → 1»; y < M; y++)",
        "taking-turns: for (let y = 0; y «< → <=» M; y++)",
        "taking-turns: for (let y = 0; y < «M → M - 1»; y++)",
        "taking-turns: for (let y = 0; y < «M → M + 1»; y++)",
      ],
    },
    {
      because: "The steps along each axis are symmetric, so the same four tilts are tried.",
      mutants: [
        "taking-turns: const nx = x «+ → -» dx[d];",
        "taking-turns: const ny = y «+ → -» dy[d];",
      ],
    },
    {
      because: "Marbles that end on one cell started on two, so their distances differ.",
      mutants: [
        "solve: if (Math.abs(r - red) «> → >=» Math.abs(b - blue))",
        "solve: if (Math.abs(r - red) > «Math.abs(b - blue) → Math.abs(b - blue) - 1»)",
      ],
    },
    {
      because: "No marble is past cell 88, so different pairs still have different keys.",
      mutants: [
        "solve: return red * 100 «+ → -» blue;",
        "solve: return red * «100 → 99» + blue;",
        "solve: return red * «100 → 101» + blue;",
      ],
    },
    {
      because: "Every state behind one that has used ten tilts has used ten too.",
      mutants: ["solve: «break; → continue;»"],
    },
  ],
} satisfies ProblemRecord;
