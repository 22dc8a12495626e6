import { defineMistakes } from "puri-notes";
import edits from "./mistakes.diff";
import type { Input } from "./problem.ts";
import { solve } from "./solve.ts";

export const mistakes = defineMistakes<Input>(edits, [
  {
    id: "letter-reused",
    name: { en: "A letter matched twice", ko: "한 글자를 두 번 짝지음" },
    hint: {
      en: "The cells above and to the left may already use one of the two letters. On a match, add 1 to the diagonal cell, which uses neither.",
      ko: "위 칸과 왼쪽 칸은 지금의 두 글자 중 하나를 이미 썼을 수 있습니다. 글자가 같을 때는 둘 다 쓰지 않은 대각선 칸에 1을 더하세요.",
    },
    input: "A\nAA\n",
  },
  {
    id: "reset",
    name: { en: "Reset on a mismatch", ko: "글자가 다르면 0으로 초기화" },
    hint: {
      en: "Going back to 0 counts only unbroken runs, as for a common substring. A subsequence may skip letters, so keep the larger of the cells above and to the left.",
      ko: "0으로 되돌리면 연속한 글자만 세는 공통 부분 문자열이 됩니다. 부분 수열은 글자를 건너뛸 수 있으니 위 칸과 왼쪽 칸 중 큰 값을 가져오세요.",
    },
    input: "AB\nACBC\n",
    forms: ["substring"],
  },
  {
    id: "one-neighbour",
    name: { en: "One neighbour only", ko: "이웃 한쪽만 봄" },
    hint: {
      en: "On a mismatch, the letter to drop may be in either string, but only one is tried. Compare the cell above with the cell to the left.",
      ko: "글자가 다를 때 버릴 글자는 어느 문자열에나 있을 수 있는데 한쪽만 버려 봅니다. 위 칸과 왼쪽 칸을 모두 비교하세요.",
    },
    input: "AB\nAC\n",
    forms: ["only-above"],
  },
  {
    id: "line-break",
    name: { en: "Line break counted", ko: "줄바꿈까지 글자로 셈" },
    hint: {
      en: "`sys.stdin.readline()` keeps the line break. Both strings then end in one, and they match. Add `.strip()`.",
      ko: "`sys.stdin.readline()`은 줄바꿈 문자까지 돌려줍니다. 두 문자열 끝의 줄바꿈끼리 짝이 되어 답이 1 커집니다. `.strip()`을 붙이세요.",
    },
    input: "A\nB\n",
    languages: ["py"],
    solve: ({ A, B }) => solve({ A: `${A}↵`, B: `${B}↵` }),
  },
]);
