// Other ways that the named mistakes turn out. The judge knows them; the note does not list them.
import { wallOnVirus as allButWalls } from "./faults.ts";
import type { Input } from "./problem.ts";
import {
  attempt,
  build,
  copyOf,
  countEmpty,
  EMPTY,
  emptyCells,
  type Lab,
  searchWith,
  spread,
  VIRUS,
  viruses,
} from "./solve.ts";

type Solve = (input: Input) => number;

function clear(lab: Lab, cell: number): void {
  lab[Math.floor(cell / lab[0].length)][cell % lab[0].length] = EMPTY;
}

function safeAfter(lab: Lab, sources: number[][]): number {
  for (const [row, column] of sources) spread(lab, row, column);
  return countEmpty(lab);
}

/** Builds each wall on the map itself, and empties its cell on the way back. */
function backtracking(lab: Lab, cells: number[], score: () => number): number {
  const pick = (start: number, depth: number): number => {
    if (depth === 3) return score();
    let best = 0;
    for (let i = start; i < cells.length; i++) {
      build(lab, [cells[i]]);
      best = Math.max(best, pick(i + 1, depth + 1));
      clear(lab, cells[i]);
    }
    return best;
  };
  return pick(0, 0);
}

/** Builds all three walls for each attempt, and empties their cells after it. */
function threeAtOnce(lab: Lab, cells: number[], score: () => number): number {
  const buildAndClear = (_: Lab, picked: number[]): number => {
    build(lab, picked);
    const safe = score();
    for (const cell of picked) clear(lab, cell);
    return safe;
  };
  return searchWith({ emptyCells: () => cells, attempt: buildAndClear })(lab);
}

/** The walls are taken down again, but the virus stays. Its cells are listed once, or each time. */
export const shallowCopy: Solve[] = [backtracking, threeAtOnce].flatMap((search) =>
  [true, false].map((isListedOnce) => (input: Input) => {
    const lab = copyOf(input.lab);
    const listed = viruses(lab);
    return search(lab, emptyCells(lab), () => safeAfter(lab, isListedOnce ? listed : viruses(lab)));
  }),
);

/** Taking the wall down leaves an empty cell where the virus was. */
export const wallErasesVirus: Solve = (input) => {
  const lab = copyOf(input.lab);
  return backtracking(lab, allButWalls()(lab), () => attempt(lab, []));
};

/** A search with its own visited marks walks on through the other viruses that it reaches. */
export const firstVirusThroughOthers: Solve = ({ lab }) => {
  const [first, ...others] = viruses(lab);
  const fromFirst = (_: Lab, picked: number[]): number => {
    const copy = copyOf(lab);
    build(copy, picked);
    for (const [row, column] of others) copy[row][column] = EMPTY;
    spread(copy, first[0], first[1]);
    for (const [row, column] of others) copy[row][column] = VIRUS;
    return countEmpty(copy);
  };
  return searchWith({ emptyCells, attempt: fromFirst })(lab);
};

/** The best score among the sets whose every wall is at least `gap` columns right of the last. */
function rightward({ M, lab }: Input, gap: number, score: typeof attempt): number {
  const scoreIfRightward = (_: Lab, [a, b, c]: number[]): number =>
    (a % M) + gap <= b % M && (b % M) + gap <= c % M ? score(lab, [a, b, c]) : 0;
  return searchWith({ emptyCells, attempt: scoreIfRightward })(lab);
}

/** The recursion passes the wall's own column on, not the next one. */
export const columnStartKept: Solve = (input) => rightward(input, 0, attempt);

/** Whether a search that carries its start column over makes any attempt at all. */
export const hasThreeRightward = (input: Input): boolean => rightward(input, 1, () => 1) > 0;
