import type { Pitfalls } from "puri-notes";
import type { Input } from "./problem.ts";

export const pitfalls: Pitfalls<Input> = {
  timeouts: [
    {
      when: ({ trees }) => trees.some((tree) => tree > 1_000_000),
      hint: {
        en: "Moving the saw a metre at a time can take a billion tries, where halving takes 30. If you halve already, see that the input is read quickly.",
        ko: "톱을 1미터씩 옮기면 10억 번까지 걸리지만 이분 탐색은 30번이면 됩니다. 이미 이분 탐색이라면 입력을 빠르게 읽는지 확인하세요.",
      },
      section: { en: "Halve the heights", ko: "후보를 절반씩 줄이기" },
    },
  ],
};
