import { reporter } from "puri-notes";
import type { Input } from "./problem.ts";

type Try = { low: number; mid: number; high: number; total: number };

export interface Events {
  enough: Try;
  short: Try;
  done: { best: number };
}

export const step = reporter<Events>();

// region: wood
export function wood(trees: number[], saw: number) {
  let total = 0;
  for (const tree of trees) {
    if (tree > saw) total += tree - saw;
  }
  return total;
}
// endregion

// region: search
export function solve({ M, trees }: Input): number {
  let low = 0;
  let high = trees.reduce((a, b) => Math.max(a, b));
  let best = 0;
  while (low <= high) {
    const mid = Math.floor((low + high) / 2);
    const total = wood(trees, mid);
    if (total >= M) {
      best = mid;
      low = mid + 1;
      step("enough", { low, mid, high, total });
    } else {
      high = mid - 1;
      step("short", { low, mid, high, total });
    }
  }
  step("done", { best });
  return best;
}
// endregion
