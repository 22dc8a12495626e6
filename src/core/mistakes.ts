import { authorFault } from "./author-faults.ts";
import type { Answer, Mistake } from "./problem.ts";
import { snapshot } from "./steps.ts";

/**
 * The default export of a `.diff` file: by the name of each edit, what the edited solver exports.
 * Write `edits as Edits<typeof import("./solve.ts")>` to call its other functions.
 */
export type Edits<Solver = { solve?(input: never): Answer }> = Record<string, Solver>;

/** A mistake whose wrong code is the edit that has its id for a name. */
export interface MistakeEntry<Input> extends Omit<Mistake<Input>, "replaces" | "solve" | "forms"> {
  /** Stands in for the edited `solve`, where that alone does not print what a real program would. */
  solve?(input: Input): Answer;
  /** Other ways that the same fault turns out: the names of other edits, or solvers. */
  forms?: readonly (string | ((input: Input) => Answer))[];
}

/** The solver of an edit. Wrong code often changes its input, so it is given a copy. */
export function editedSolve<Input>(edits: Edits, name: string): (input: Input) => Answer {
  const solve = edits[name]?.solve;
  // That of an edited `reference` program carries its source.
  if (solve) return Object.assign((input: Input) => solve(snapshot(input) as never), solve);
  throw new Error(authorFault("unknownEdit", name));
}

/** Declares a folder's mistakes. `mistakes.ts` exports them as `mistakes`. */
export function defineMistakes<Input>(
  edits: Edits,
  entries: readonly MistakeEntry<Input>[],
): Mistake<Input>[] {
  return entries.map(({ solve, forms, ...entry }) => ({
    ...entry,
    solve: solve ?? editedSolve(edits, entry.id),
    forms: forms?.map((form) => (typeof form === "string" ? editedSolve(edits, form) : form)),
  }));
}
