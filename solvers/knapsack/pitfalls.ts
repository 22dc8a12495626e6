import type { Pitfalls } from "puri-notes";
import type { Input } from "./problem.ts";

export const pitfalls: Pitfalls<Input> = {
  timeouts: [
    {
      when: ({ N }) => N > 20,
      hint: {
        en: "Trying every set of items doubles the time with each one. Check that each pair of an item and a capacity is solved only once.",
        ko: "모든 조합을 해 보면 물건이 하나 늘 때마다 시간이 두 배가 됩니다. 같은 물건 번호와 용량을 한 번만 푸는지 확인하세요.",
      },
      section: { en: "Answer each question once", ko: "같은 문제는 한 번만 풀기" },
    },
  ],
};
