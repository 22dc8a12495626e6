import { reporter } from "puri-notes";
import type { Input } from "./problem.ts";

type Cell = { i: number; j: number; lcs: number[][] };

/** `keep`, `up` and `left` are reported by the walk back in variants.diff. */
export type Events = Record<"match" | "differ" | "keep" | "up" | "left", Cell>;

export const step = reporter<Events>();

// region: fill
export function fill(A: string, B: string): number[][] {
  const lcs = Array.from({ length: A.length + 1 }, () =>
    Array(B.length + 1).fill(0),
  );
  for (let i = 1; i <= A.length; i++) {
    for (let j = 1; j <= B.length; j++) {
      if (A[i - 1] === B[j - 1]) {
        lcs[i][j] = lcs[i - 1][j - 1] + 1;
        step("match", { i, j, lcs });
      } else {
        lcs[i][j] = Math.max(lcs[i - 1][j], lcs[i][j - 1]);
        step("differ", { i, j, lcs });
      }
    }
  }
  return lcs;
}
// endregion

// region: answer
export function solve({ A, B }: Input): number {
  return fill(A, B)[A.length][B.length];
}
// endregion
