import type { Fields, Format } from "../core/format.ts";
import { ruled } from "../core/formats.fixture.ts";
import { parseOrThrow } from "../core/parse.ts";
import type { Mistake } from "../core/problem.ts";
import type { Solve } from "../core/solver.ts";
import type { Outcome, Runner } from "../runtime/runner.ts";
import type { Reference } from "./reference.ts";

type Rows = number[][];

export const total = (rows: Rows): number => rows.flat().reduce((sum, cell) => sum + cell, 0);

export function referenceOf(format: Format, solve: Solve): Reference {
  const limits = { seconds: 1, megabytes: 64 };
  const problem = { title: "Toy", limits, format, samples: [], presets: [], shapes: {} };
  return { problem, solve, mistakes: [] };
}

const onRows =
  (solve: (rows: Rows) => number) =>
  (input: Fields): number =>
    solve(input.cells as Rows);

function mistake(id: string, input: string, ...solves: ((rows: Rows) => number)[]): Mistake {
  const [solve, ...forms] = solves.map(onRows);
  return { id, name: id, hint: id, replaces: id, input, solve, forms };
}

export const wrong = {
  lastRow: (rows: Rows): number => total(rows.slice(0, -1)),
  firstRow: (rows: Rows): number => total(rows.slice(1)),
  square: (rows: Rows): number => total(rows.map((row) => row.slice(0, rows.length))),
};

const plain = referenceOf(ruled as unknown as Format, onRows(total));

/** The sum of a grid of 0, 1 and 2 that holds a 0 and a 2. */
export const summing: Reference = {
  ...plain,
  problem: {
    ...plain.problem,
    samples: [{ input: "3 3\n0 0 0\n0 2 0\n0 0 0\n", output: "2\n" }],
    tests: ["4 4\n0 2 2 2\n2 2 2 2\n2 2 2 2\n2 2 2 2\n"],
  },
  mistakes: [
    mistake("row-lost", "3 3\n0 0 0\n0 0 0\n0 0 2\n", wrong.lastRow, wrong.firstRow),
    {
      ...mistake("square", "3 4\n0 0 0 2\n0 0 0 0\n0 0 0 0\n", wrong.square),
      predicts: ({ n, m }) => n <= m,
    },
  ],
};

type Result = Outcome | number | string;

/** A runner for a program that is a function: it returns what it prints, or a whole outcome. */
export function runnerOf(
  { problem }: Reference,
  program: (input: Fields, text: string) => Result | Promise<Result>,
  concurrency = 1,
): Runner {
  return {
    concurrency,
    async run(text) {
      const result = await program(parseOrThrow(problem.format, text), text);
      return typeof result === "object" ? result : { status: "finished", output: String(result) };
    },
  };
}
