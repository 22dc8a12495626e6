import type { Input } from "./problem.ts";
import { reach, stockOf } from "./reach.ts";

export function solve(input: Input): number[] {
  const { largest, smallest } = reach(input.A, stockOf(input));
  return [largest, smallest];
}
