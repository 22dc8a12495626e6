import type { Fields } from "../core/format.ts";
import { cellsIn } from "../core/formats/measure.ts";
import { parse } from "../core/parse.ts";
import type { Timeout } from "../core/pitfalls.ts";
import { print } from "../core/print.ts";
import { answerText, type Mistake, type Problem } from "../core/problem.ts";
import type { Solve } from "../core/solver.ts";

/** What a program is judged against. */
export interface Reference {
  problem: Problem;
  solve: Solve;
  mistakes: readonly Mistake[];
  timeouts?: readonly Timeout[];
}

/** A legal input with its right output. */
export interface Test {
  input: Fields;
  text: string;
  expected: string;
  cells: number;
}

/** The test for an input or its text, or nothing if the contest would never give it. */
export function testOf({ problem, solve }: Reference, source: Fields | string): Test | undefined {
  const { format } = problem;
  const parsed = parse(format, typeof source === "string" ? source : print(format, source));
  if (!parsed.ok || parsed.warnings.length > 0) return undefined;
  const { input } = parsed;
  const expected = answerText(problem, solve(input));
  return { input, text: print(format, input), expected, cells: cellsIn(format, input) };
}
