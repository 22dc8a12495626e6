import { defineMistakes } from "puri-notes";
import edits from "./mistakes.diff";
import type { Input } from "./problem.ts";

export const mistakes = defineMistakes<Input>(edits, [
  {
    id: "leftovers-ignored",
    name: { en: "Ignores what is left", ko: "남은 괄호를 확인하지 않음" },
    hint: {
      en: "A bracket that is never closed causes no error along the way. At the end of the line, answer `yes` only if the stack is empty.",
      ko: "끝내 닫히지 않는 괄호는 읽는 도중에는 걸리지 않습니다. 줄이 끝났을 때 스택이 비어 있어야만 `yes`입니다.",
    },
    input: "(.\n.\n",
  },
  {
    id: "empty-skipped",
    name: { en: "Skips when the stack is empty", ko: "스택이 비면 그냥 넘어감" },
    hint: {
      en: "A closing bracket that finds the stack empty is passed over. It can never have a partner, so answer `no` there.",
      ko: "스택이 비었을 때 만난 닫는 괄호를 그냥 넘깁니다. 이 괄호에는 짝이 있을 수 없으니 그 자리에서 `no`로 정하세요.",
    },
    input: ").\n.\n",
  },
  {
    id: "only-counts",
    name: { en: "Only counts brackets", ko: "괄호의 개수만 셈" },
    hint: {
      en: "Equal counts say nothing of the order, so crossed pairs pass. Keep the open brackets on a stack, and compare each closing one with the top.",
      ko: "개수만으로는 순서를 알 수 없어서 엇갈린 괄호도 통과합니다. 여는 괄호를 스택에 쌓고, 닫는 괄호를 맨 위와 비교하세요.",
    },
    input: "([)].\n.\n",
    forms: ["two-counters"],
  },
  {
    id: "trimmed-line",
    name: { en: "Trims the line", ko: "앞의 공백까지 지움" },
    hint: {
      en: "With its leading space trimmed, a space and a full stop looks like the end line, and the program stops early. Remove only the line break.",
      ko: "앞의 공백을 지우면 공백과 온점뿐인 줄이 종료 줄처럼 보여 일찍 끝납니다. 줄 바꿈 문자만 지우세요.",
    },
    input: "a.\n .\n.\n",
  },
]);
