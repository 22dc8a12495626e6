import { reporter } from "puri-notes";
import type { Input } from "./problem.ts";

type Call = { index: number; sum: number };

export interface Events {
  leaf: Call & { ways: number };
  branch: Call;
  add: Call & { plus: number; minus: number; ways: number };
}

export const step = reporter<Events>();

// region: search
export function solve({ numbers, target }: Input): number {
  function search(index: number, sum: number): number {
    if (index === numbers.length) {
      const ways = sum === target ? 1 : 0;
      step("leaf", { index, sum, ways });
      return ways;
    }
    const number = numbers[index];
    step("branch", { index, sum });
    const plus = search(index + 1, sum + number);
    const minus = search(index + 1, sum - number);
    const ways = plus + minus;
    step("add", { index, sum, plus, minus, ways });
    return ways;
  }
  return search(0, 0);
}
// endregion
