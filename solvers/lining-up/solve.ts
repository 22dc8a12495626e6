import { reporter } from "puri-notes";
import type { Input } from "./problem.ts";

type State = { indegree: number[]; queue: number[]; head: number };

export interface Events {
  count: { from: number; to: number; indegree: number[] };
  start: State;
  take: State & { student: number };
  release: State & { student: number; next: number };
}

export const step = reporter<Events>();

// region: count
export function solve({ N, comparisons }: Input): number[][] {
  const behind: number[][] = Array.from({ length: N + 1 }, () => []);
  const indegree: number[] = Array(N + 1).fill(0);
  for (const { from, to } of comparisons) {
    behind[from].push(to);
    indegree[to]++;
    step("count", { from, to, indegree });
  }
  return [lineUp(N, behind, indegree)];
}
// endregion

// region: line-up
function lineUp(N: number, behind: number[][], indegree: number[]) {
  const queue: number[] = [];
  for (let student = 1; student <= N; student++) {
    if (indegree[student] === 0) queue.push(student);
  }
  step("start", { indegree, queue, head: 0 });
  const line: number[] = [];
  let head = 0;
  while (head < queue.length) {
    const student = queue[head++];
    line.push(student);
    step("take", { indegree, queue, head, student });
    for (const next of behind[student]) {
      indegree[next]--;
      if (indegree[next] === 0) queue.push(next);
      step("release", { indegree, queue, head, student, next });
    }
  }
  return line;
}
// endregion
