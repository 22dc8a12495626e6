import { defineMistakes } from "puri-notes";
import edits from "./mistakes.diff";
import type { Input } from "./problem.ts";

export const mistakes = defineMistakes<Input>(edits, [
  {
    id: "counts-early",
    name: { en: "Counts too early", ko: "중간에 미리 셈" },
    hint: {
      en: "A sum that meets `target` on the way is counted, though numbers remain. Every number must be used, so compare only after the last one.",
      ko: "수가 남았는데도 합이 `target`과 같아지면 세어 버립니다. 모든 수를 써야 하므로 마지막 수까지 쓴 뒤에만 비교하세요.",
    },
    input: "[1, 1]\n1\n",
    forms: ["counts-on-the-way"],
  },
  {
    id: "first-positive",
    name: { en: "First number always +", ko: "첫 수는 항상 +" },
    hint: {
      en: "The search starts with the first number already added, so half of the tree is never seen. It takes a sign too: start at index 0, with a sum of 0.",
      ko: "첫 수를 더한 채로 시작해서 트리의 절반을 보지 못합니다. 첫 수에도 부호가 붙으니 인덱스 0, 합 0에서 시작하세요.",
    },
    input: "[1, 2]\n1\n",
  },
  {
    id: "stops-above",
    name: { en: "Stops above the target", ko: "타겟을 넘으면 멈춤" },
    hint: {
      en: "The search gives up once the sum passes `target`, but a later minus can bring it back. Go on to the last number.",
      ko: "합이 `target`을 넘으면 포기하지만, 뒤에서 빼면 다시 내려올 수 있습니다. 마지막 수까지 탐색하세요.",
    },
    input: "[2, 1]\n1\n",
  },
  {
    id: "last-left-out",
    name: { en: "Last number left out", ko: "마지막 수를 빠뜨림" },
    hint: {
      en: "The recursion stops at the last index, before that number has a sign. Stop when the index equals the length.",
      ko: "마지막 인덱스에서 멈추면 그 수에는 아직 부호가 없습니다. 인덱스가 배열의 길이와 같아질 때 멈추세요.",
    },
    input: "[1, 1]\n2\n",
  },
]);
