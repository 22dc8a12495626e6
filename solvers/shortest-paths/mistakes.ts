import { defineMistakes } from "puri-notes";
import edits from "./mistakes.diff";
import type { Input } from "./problem.ts";

export const mistakes = defineMistakes<Input>(edits, [
  {
    id: "marked-early",
    name: { en: "First route is final", ko: "넣을 때 방문 처리" },
    hint: {
      en: "A vertex counts as visited once it is queued, so a cheaper route found later is lost. Mark it `done` when it leaves the queue, and until then compare distances.",
      ko: "큐에 넣을 때 방문 처리를 해서 나중에 찾은 더 짧은 길을 놓칩니다. `done`은 꺼낼 때 표시하고, 그 전까지는 거리를 비교하세요.",
    },
    input: "3 3\n1\n1 2 3\n1 3 1\n3 2 1\n",
  },
  {
    id: "last-edge-wins",
    name: { en: "Parallel edge overwritten", ko: "중복 간선 덮어쓰기" },
    hint: {
      en: "A later edge between the same two vertices replaces an earlier one. Keep them all in a list, or keep the lightest.",
      ko: "같은 두 정점을 잇는 간선이 또 나오면 앞의 것을 덮어씁니다. 리스트에 모두 넣거나 가중치가 가장 작은 것을 남기세요.",
    },
    input: "2 2\n1\n1 2 1\n1 2 2\n",
  },
  {
    id: "both-ways",
    name: { en: "Edges go both ways", ko: "양방향으로 저장" },
    hint: {
      en: "The graph is directed. Add each edge only to the list of the vertex that it leaves.",
      ko: "방향 그래프입니다. 간선은 출발 정점의 리스트에만 넣으세요.",
    },
    input: "2 1\n1\n2 1 1\n",
  },
  {
    id: "largest-first",
    name: { en: "Largest first", ko: "최대 힙 사용" },
    hint: {
      en: "The queue gives the farthest vertex first, so it is marked `done` too soon. Take the smallest: in C++, `priority_queue` needs `greater<>`.",
      ko: "큐에서 가장 먼 정점이 먼저 나와 너무 일찍 확정됩니다. 최소 힙을 쓰세요. C++의 `priority_queue`에는 `greater<>`가 필요합니다.",
    },
    input: "4 4\n1\n1 2 3\n1 3 1\n3 2 1\n2 4 1\n",
    languages: ["cpp", "java", "ts"],
  },
]);
