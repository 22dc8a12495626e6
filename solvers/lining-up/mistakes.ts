import { defineMistakes } from "puri-notes";
import edits from "./mistakes.diff";
import type { Input } from "./problem.ts";

/** The order in which a depth-first search finishes the students, left unreversed. */
function finishingOrder({ N, comparisons }: Input): number[][] {
  const finished = new Set<number>();
  const visit = (student: number): void => {
    if (finished.has(student)) return;
    for (const { from, to } of comparisons) if (from === student) visit(to);
    finished.add(student);
  };
  for (let student = 1; student <= N; student++) visit(student);
  return [[...finished]];
}

export const mistakes = defineMistakes<Input>(edits, [
  {
    id: "never-compared",
    name: { en: "Uncompared students left out", ko: "비교하지 않은 학생 누락" },
    hint: {
      en: "A student who is in no comparison still stands in the line. Look for in-degree 0 among all of 1 to `N`, not only among those in the input.",
      ko: "한 번도 비교하지 않은 학생도 줄에 서야 합니다. 입력에 나온 번호만이 아니라 1부터 `N`까지 모두에서 진입 차수 0을 찾으세요.",
    },
    input: "3 1\n1 2\n",
  },
  {
    id: "one-start",
    name: { en: "Only one start", ko: "시작 학생을 한 명만 넣음" },
    hint: {
      en: "No arrow leads to the other students of in-degree 0, so nothing will queue them later. Queue them all at the start.",
      ko: "진입 차수가 0인 다른 학생에게는 들어오는 간선이 없어 나중에도 큐에 들어갈 일이 없습니다. 처음에 모두 넣으세요.",
    },
    input: "3 2\n1 3\n2 3\n",
  },
  {
    id: "repeat-dropped",
    name: { en: "A repeat counted, but not stored", ko: "중복 간선을 세기만 함" },
    hint: {
      en: "A repeated comparison raises `indegree` twice, but a set or a matrix holds its arrow once, so the count never reaches 0. Keep both arrows, or count only one.",
      ko: "같은 비교가 두 번 나오면 `indegree`는 2가 늘지만 집합이나 인접 행렬에는 간선이 하나만 남아 0이 되지 못합니다. 둘 다 저장하거나 한 번만 세세요.",
    },
    input: "2 2\n1 2\n1 2\n",
  },
  {
    id: "too-early",
    name: { en: "Queued at the first arrow", ko: "처음 닿자마자 큐에 넣음" },
    hint: {
      en: "As in a plain breadth-first search, a student is queued when first reached, though others may still have to go in front. Count the arrows in, and wait for them all.",
      ko: "보통의 BFS처럼 처음 닿았을 때 큐에 넣으면, 앞에 서야 할 학생이 아직 남아 있을 수 있습니다. 들어오는 간선을 세어 모두 지워질 때까지 기다리세요.",
    },
    input: "3 3\n1 3\n1 2\n2 3\n",
  },
  {
    id: "backwards",
    name: { en: "The line is backwards", ko: "줄이 거꾸로" },
    hint: {
      en: "`A B` puts A in front, so the arrow goes from A to B. If you list students as a depth-first search finishes them, reverse the list.",
      ko: "`A B`는 A가 앞이라는 뜻이므로 간선은 A에서 B로 향합니다. DFS가 끝나는 순서로 모았다면 뒤집어서 출력하세요.",
    },
    input: "2 1\n1 2\n",
    forms: [finishingOrder],
    // A real recursion may overflow its stack on a longer line.
    predicts: ({ N }) => N <= 500,
  },
]);
