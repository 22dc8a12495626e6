import type { Pitfalls } from "puri-notes";
import type { Input } from "./problem.ts";

export const pitfalls: Pitfalls<Input> = {
  timeouts: [
    {
      when: ({ N }) => N > 20,
      hint: {
        en: "Check that each pair of an item and a capacity is solved only once. In Python, a table that passes on PyPy can be too slow for CPython: use one row, inside a function.",
        ko: "같은 물건 번호와 용량을 한 번만 푸는지 확인하세요. PyPy로 통과한 2차원 표도 CPython에서는 느릴 수 있으니 1차원 배열을 함수 안에서 채우세요.",
      },
      section: { en: "Answer each question once", ko: "같은 문제는 한 번만 풀기" },
    },
  ],
};
