import type { ProblemRecord } from "../../judging/record.ts";

export default {
  faulty: [],
  equivalent: [
    {
      because: "A column outside the row reads as undefined, which is neither a house nor a shop.",
      mutants: [
        "solve: for (let column = «0 → -1»; column < city.length; column++)",
        "solve: for (let column = 0; column «< → <=» city.length; column++)",
        "solve: for (let column = 0; column < «city.length → city.length + 1»; column++)",
      ],
    },
    {
      because: "The city is square, and mirroring houses and shops alike keeps every distance.",
      mutants: ["solve: if («city[row][column] → city[column][row]» === kind)"],
    },
  ],
} satisfies ProblemRecord;
