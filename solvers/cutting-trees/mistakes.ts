import { defineMistakes } from "puri-notes";
import edits from "./mistakes.diff";
import type { Input } from "./problem.ts";

export const mistakes = defineMistakes<Input>(edits, [
  {
    id: "exactly",
    name: { en: "Looks for exactly M", ko: "정확히 M만 찾음" },
    hint: {
      en: "One step of the saw cuts several trees, so the wood can jump past `M`. Keep every height that gives at least `M`.",
      ko: "톱을 한 칸만 내려도 여러 그루가 함께 잘려 합이 `M`을 건너뛸 수 있습니다. `M` 이상이면 답의 후보로 기록하세요.",
    },
    input: "2 1\n2 2\n",
  },
  {
    id: "last-mid",
    name: { en: "Prints the last mid", ko: "마지막 mid를 출력" },
    hint: {
      en: "The last height tried may be one that gave too little. Print the last that gave enough, or `high`.",
      ko: "마지막으로 시도한 높이는 나무가 모자란 높이일 수도 있습니다. 마지막으로 충분했던 높이나 `high`를 출력하세요.",
    },
    input: "1 1\n2\n",
  },
  {
    id: "negative-parts",
    name: { en: "Short trees subtract", ko: "낮은 나무에서 음수를 더함" },
    hint: {
      en: "A tree below the saw gives nothing, but `tree - saw` is negative and takes wood away. Add only the taller trees.",
      ko: "톱보다 낮은 나무에서는 얻는 것이 없는데, 음수인 `tree - saw`를 더해 합이 줄어듭니다. 톱보다 높은 나무만 더하세요.",
    },
    input: "2 1\n1 3\n",
  },
  {
    id: "from-shortest",
    name: { en: "Starts at the shortest tree", ko: "가장 낮은 나무부터 탐색" },
    hint: {
      en: "The saw may have to go below every tree, right down to the ground. Start with `low` at 0.",
      ko: "톱을 모든 나무보다 낮게, 땅바닥까지 내려야 할 수도 있습니다. `low`는 0에서 시작하세요.",
    },
    input: "1 2\n3\n",
    forms: ["from-shortest-prints-high"],
  },
  {
    id: "int-sum",
    name: { en: "Sum in a 32-bit int", ko: "합을 int에 저장" },
    hint: {
      en: "Past 2,147,483,647 an `int` wraps round, so plenty of wood can look like too little. Sum in a `long`, or a `long long` in C++.",
      ko: "`int`는 2,147,483,647을 넘으면 오버플로가 나서, 넉넉한 양이 모자란 것처럼 보입니다. 합은 `long`(C++은 `long long`)에 담으세요.",
    },
    input: "5 1\n1000000000 1000000000 1000000000 1000000000 1000000000\n",
    languages: ["java", "cpp"],
  },
]);
