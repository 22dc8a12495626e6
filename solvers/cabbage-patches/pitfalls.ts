import type { Pitfalls } from "puri-notes";
import { drawn, type Input } from "./problem.ts";
import { solve } from "./solve.ts";

export const pitfalls: Pitfalls<Input> = {
  mistakes: [
    {
      id: "count-kept",
      name: { en: "Count kept between cases", ko: "개수 초기화 누락" },
      hint: {
        en: "Each answer includes the patches of the fields before it. Start `count` at 0 for every case.",
        ko: "앞 밭에서 센 무리가 답에 계속 더해집니다. 테스트 케이스마다 `count`를 0으로 되돌리세요.",
      },
      input: drawn("#", "#"),
      solve: (input) =>
        solve(input).map((_, at, all) => all.slice(0, at + 1).reduce((a, b) => a + b)),
    },
  ],
};
