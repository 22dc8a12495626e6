import type { AnyFigure, Values } from "./figure.ts";
import type { Fields } from "./format.ts";
import type { Answer, Problem } from "./problem.ts";

export type Solve = (input: Fields) => Answer;

/** A program in the language of the folder's `reference`. It is run, where a `Solve` is called. */
export interface ProgramSource {
  source: string;
}

/** What a page needs from a solver folder to answer an input. */
export interface LiveSolver {
  slug: string;
  problem: Problem;
  /** From `fast.ts` when there is one, else from `solve.ts`. With neither, the problem's `reference` answers. */
  solve?: Solve;
}

/** What a solver folder's `figures.ts` exports. */
export interface Drawings {
  figures: Record<string, AnyFigure>;
  values: Values;
}
