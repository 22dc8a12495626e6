import type { Fields } from "../core/format.ts";
import { cellsIn } from "../core/formats/measure.ts";
import { parse } from "../core/parse.ts";
import type { Timeout } from "../core/pitfalls.ts";
import { print } from "../core/print.ts";
import type { Mistake, Problem } from "../core/problem.ts";
import type { ProgramSource, Solve } from "../core/solver.ts";
import type { Execute } from "./program.ts";

/** What a program is judged against. */
export interface Reference {
  problem: Problem;
  solve: Solve | ProgramSource;
  /** Needed if the reference, or a mistake, is a program. */
  execute?: Execute;
  mistakes: readonly Mistake[];
  timeouts?: readonly Timeout[];
}

/** A legal input. */
export interface Test {
  input: Fields;
  text: string;
  cells: number;
}

/** The right output is found only when a test is run, since a program may have to give it. */
export interface AnsweredTest extends Test {
  expected: string;
}

/** The test for an input or its text, or nothing if the contest would never give it. */
export function testOf(reference: Reference, source: Fields | string): Test | undefined {
  const { format } = reference.problem;
  const parsed = parse(format, typeof source === "string" ? source : print(format, source));
  return parsed.ok && parsed.warnings.length === 0 ? legalTest(reference, parsed.input) : undefined;
}

/** The test for an input that is known to be legal. */
export function legalTest({ problem: { format } }: Reference, input: Fields): Test {
  return { input, text: print(format, input), cells: cellsIn(format, input) };
}
