import { reporter } from "puri-notes";
import type { Input } from "./problem.ts";

type Edge = Input["edges"][number];
type Entry = { cost: number; v: number };
export type State = Entry & {
  distance: number[];
  done: boolean[];
  queue: Entry[];
  edge?: Edge;
};

export type Events = Record<"settle" | "skip", State> &
  Record<"improve" | "keep", Required<State>>;

export const step = reporter<Events>();

// JavaScript has no priority queue. In this binary heap, no entry comes before its parent.
export function compare(a: Entry, b: Entry): number {
  return a.cost - b.cost || a.v - b.v;
}

function push(heap: Entry[], entry: Entry): void {
  let i = heap.length;
  while (i > 0 && compare(entry, heap[(i - 1) >> 1]) < 0) {
    heap[i] = heap[(i - 1) >> 1];
    i = (i - 1) >> 1;
  }
  heap[i] = entry;
}

function pop(heap: Entry[]): Entry {
  const first = heap[0];
  const last = heap[heap.length - 1];
  let i = 0;
  for (let child = 1; child < heap.length; child = 2 * i + 1) {
    if (child + 1 < heap.length && compare(heap[child + 1], heap[child]) < 0)
      child++;
    if (compare(last, heap[child]) <= 0) break;
    heap[i] = heap[child];
    i = child;
  }
  heap[i] = last;
  heap.pop();
  return first;
}

export function solve({ V, K, edges }: Input): (number | string)[] {
  // region: link
  const out: Edge[][] = Array.from({ length: V + 1 }, () => []);
  for (const edge of edges) {
    out[edge.from].push(edge);
  }
  // endregion
  // region: search
  const distance: number[] = Array(V + 1).fill(Infinity);
  const done: boolean[] = Array(V + 1).fill(false);
  const queue = [{ cost: 0, v: K }];
  distance[K] = 0;
  while (queue.length > 0) {
    const { cost, v } = pop(queue);
    if (done[v]) {
      step("skip", { cost, v, distance, done, queue });
      continue;
    }
    done[v] = true;
    step("settle", { cost, v, distance, done, queue });
    for (const edge of out[v]) {
      const { to, weight } = edge;
      if (cost + weight >= distance[to]) {
        step("keep", { cost, v, distance, done, queue, edge });
        continue;
      }
      distance[to] = cost + weight;
      push(queue, { cost: distance[to], v: to });
      step("improve", { cost, v, distance, done, queue, edge });
    }
  }
  // endregion
  return distance.slice(1).map((d) => (d === Infinity ? "INF" : d));
}
