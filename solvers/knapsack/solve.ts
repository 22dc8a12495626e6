import { reporter } from "puri-notes";
import type { Input } from "./problem.ts";

type Cell = { i: number; w: number; best: number[][] };

/** `compare` and `copy` are reported by the table in variants.diff. */
export const step = reporter<{
  update: { weight: number; value: number; w: number; best: number[] };
  compare: Cell;
  copy: Cell;
}>();

// region: pack
export function solve({ K, items }: Input): number {
  const best: number[] = Array(K + 1).fill(0);
  for (const { weight, value } of items) {
    for (let w = K; w >= weight; w--) {
      const take = best[w - weight] + value;
      best[w] = Math.max(best[w], take);
      step("update", { weight, value, w, best });
    }
  }
  return best[K];
}
// endregion
