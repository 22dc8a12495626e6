// Other ways that the named mistakes turn out. The judge knows them; the note does not list them.
import type { Input } from "./problem.ts";
import { type Board, copy, largest, move, parts, solver } from "./solve.ts";

type Solve = (input: Input) => number;

function ordersOf(items: number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    ordersOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

/** The orders in which a program may try the four directions. The first is the note's own. */
const ORDERS = ordersOf([0, 1, 2, 3]);

export const boardNotRestored: Solve[] = ORDERS.slice(1).map((order) => (input) => {
  const board = copy(input.board);
  const search = (depth: number): void => {
    for (const direction of depth < 5 ? order : []) {
      move(board, direction);
      search(depth + 1);
    }
  };
  search(0);
  return largest(board);
});

const seenIn =
  (order: number[], remembersLeaves: boolean): Solve =>
  (input) => {
    const seen = new Set<string>();
    const search = (board: Board, depth: number): number => {
      let best = largest(board);
      if (depth === 5 && !remembersLeaves) return best;
      const key = board.join();
      if (seen.has(key)) return best;
      seen.add(key);
      for (const direction of depth < 5 ? order : []) {
        const next = copy(board);
        move(next, direction);
        best = Math.max(best, search(next, depth + 1));
      }
      return best;
    };
    return search(input.board, 0);
  };

export const seenIgnoresDepth: Solve[] = [
  ...ORDERS.slice(1).map((order) => seenIn(order, true)),
  ...ORDERS.map((order) => seenIn(order, false)),
];

/** A merged tile travels on and merges with the one ahead, so that `4 2 2` becomes `8` too. */
function cascade(line: number[]): void {
  const kept: number[] = [];
  for (let tile of line) {
    while (kept.at(-1) === tile) tile += kept.pop() as number;
    if (tile !== 0) kept.push(tile);
  }
  for (let i = 0; i < line.length; i++) line[i] = kept[i] ?? 0;
}

export const mergeTwice: Solve[] = [
  ({ board }) => solver({ ...parts, slide: cascade }).search(board, 0),
];
