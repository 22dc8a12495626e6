import type { Pitfalls } from "puri-notes";
import type { Input } from "./problem.ts";

export const pitfalls: Pitfalls<Input> = {
  timeouts: [
    {
      when: ({ A, B }) => A.length + B.length > 20,
      hint: {
        en: "Check that each pair of prefixes is solved only once. In a recursion's memo, 0 is a real answer, so mark unsolved cells with -1.",
        ko: "같은 접두사 쌍을 한 번만 푸는지 확인하세요. 메모이제이션에서는 0도 답이 될 수 있으니 아직 풀지 않은 칸은 -1로 표시해야 합니다.",
      },
      section: { en: "A table of prefixes", ko: "접두사로 만드는 표" },
    },
  ],
};
