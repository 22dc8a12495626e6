import type { Input } from "./problem.ts";

const MOVES = 5;

/** Boards as one byte a cell (the tile's exponent), with one buffer for each depth. */
class Boards {
  readonly n: number;
  readonly cells: Uint8Array;
  /** The largest exponent on the board at each depth. */
  readonly top = new Uint8Array(MOVES + 1);

  constructor({ n, board }: Input) {
    this.n = n;
    this.cells = new Uint8Array(n * n * (MOVES + 1));
    for (let at = 0; at < n * n; at++) {
      this.cells[at] = 31 - Math.clz32(board[Math.floor(at / n)][at % n] || 1);
      this.top[0] = Math.max(this.top[0], this.cells[at]);
    }
  }

  /** Writes the board at `depth`, moved, into the next buffer. */
  move(depth: number, direction: number): void {
    const { n, cells } = this;
    const size = n * n;
    const along = direction < 2 ? n : 1;
    const across = direction < 2 ? 1 : n;
    const stride = direction % 2 === 0 ? along : -along;
    let start = depth * size + (stride > 0 ? 0 : (n - 1) * along);
    let top = this.top[depth];
    cells.fill(0, (depth + 1) * size, (depth + 2) * size);
    for (let k = 0; k < n; k++, start += across) {
      let to = start + size - stride;
      let open = 0;
      for (let j = 0, from = start; j < n; j++, from += stride) {
        const tile = cells[from];
        if (tile === 0) continue;
        if (tile === open) {
          cells[to] = tile + 1;
          if (tile === top && top === this.top[depth]) top++;
          open = 0;
        } else {
          to += stride;
          cells[to] = tile;
          open = tile;
        }
      }
    }
    this.top[depth + 1] = top;
  }

  /** Whether two of the largest tiles face each other, so that one more move merges them. */
  canGrow(depth: number): boolean {
    const { n, cells } = this;
    const top = this.top[depth];
    const first = depth * n * n;
    const end = first + n * n;
    for (let at = first; at < end; at++) {
      if (cells[at] !== top) continue;
      const rowEnd = at - (at % n) + n;
      let right = at + 1;
      while (right < rowEnd && cells[right] === 0) right++;
      let below = at + n;
      while (below < end && cells[below] === 0) below += n;
      if ((right < rowEnd && cells[right] === top) || (below < end && cells[below] === top)) {
        return true;
      }
    }
    return false;
  }
}

function tileOf(exponent: number): number {
  return exponent === 0 ? 0 : 2 ** exponent;
}

export function solve(input: Input): number {
  const boards = new Boards(input);
  let best = boards.top[0];
  function search(depth: number): void {
    // A move doubles the largest tile at most once.
    if (boards.top[depth] + MOVES - depth <= best) return;
    // Three quarters of all moves are last moves, and those need not be made.
    if (depth === MOVES - 1) {
      best = Math.max(best, boards.top[depth] + (boards.canGrow(depth) ? 1 : 0));
      return;
    }
    for (let direction = 0; direction < 4; direction++) {
      boards.move(depth, direction);
      search(depth + 1);
    }
  }
  if (best > 0) search(0);
  return tileOf(best);
}

/** A shortest sequence of directions that reaches the answer; empty when no move is needed. */
export function bestMoves(input: Input): number[] {
  const boards = new Boards(input);
  const goal = Math.log2(solve(input) || 1);
  function find(depth: number, limit: number): number[] | undefined {
    if (boards.top[depth] === goal) return [];
    if (boards.top[depth] + limit - depth < goal) return undefined;
    if (depth === limit - 1 && !boards.canGrow(depth)) return undefined;
    for (let direction = 0; direction < 4; direction++) {
      boards.move(depth, direction);
      const rest = find(depth + 1, limit);
      if (rest) return [direction, ...rest];
    }
    return undefined;
  }
  for (let limit = 0; ; limit++) {
    const moves = find(0, limit);
    if (moves) return moves;
  }
}

/** What each of the plain search's 1,365 calls returns, in the order that they are made. */
export function returnValues(input: Input): number[] {
  const boards = new Boards(input);
  const values: number[] = [];
  function search(depth: number): number {
    const call = values.push(0) - 1;
    let best = tileOf(boards.top[depth]);
    for (let direction = 0; depth < MOVES && direction < 4; direction++) {
      boards.move(depth, direction);
      best = Math.max(best, search(depth + 1));
    }
    values[call] = best;
    return best;
  }
  search(0);
  return values;
}
