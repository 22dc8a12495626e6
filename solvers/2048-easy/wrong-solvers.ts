import type { Input } from "./problem.ts";
import { type Board, copy, largest, move, parts, solver, step } from "./solve.ts";
import { pack } from "./variants.ts";

// Each wrong part has a function around it, so that it can keep the right part's name and a
// listing shows only the lines that differ.

export function boardNotRestored(input: Input): number {
  // region: board-not-restored
  function search(board: Board, depth: number): number {
    step("call", { board, depth });
    if (depth === 5) {
      const tile = largest(board);
      return tile;
    }
    let best = 0;
    for (let direction = 0; direction < 4; direction++) {
      const next = board;
      move(next, direction);
      best = Math.max(best, search(next, depth + 1));
    }
    return best;
  }
  // endregion
  return search(copy(input.board), 0);
}

export function mergeTwice(input: Input): number {
  // region: merge-twice
  function slide(line: number[]): void {
    let pointer = 0;
    for (let i = 1; i < line.length; i++) {
      const tile = line[i];
      line[i] = 0;
      if (tile === 0) {
        continue;
      }
      if (line[pointer] === 0) {
        line[pointer] = tile;
      } else if (line[pointer] === tile) {
        line[pointer] *= 2;
      } else {
        pointer++;
        line[pointer] = tile;
      }
    }
  }
  // endregion
  return solver({ ...parts, slide }).search(input.board, 0);
}

export function farSideFirst(input: Input): number {
  // region: far-side-first
  function slide(line: number[]): void {
    pack(line);
    for (let i = line.length - 1; i > 0; i--) {
      if (line[i - 1] === line[i]) {
        line[i] *= 2;
        line[i - 1] = 0;
      }
    }
    pack(line);
  }
  // endregion
  return solver({ ...parts, slide }).search(input.board, 0);
}

export function noMergeAcrossGap(input: Input): number {
  // region: no-merge-across-gap
  function slide(line: number[]): void {
    for (let i = 1; i < line.length; i++) {
      if (line[i - 1] === line[i]) {
        line[i - 1] *= 2;
        line[i] = 0;
      }
    }
    pack(line);
  }
  // endregion
  return solver({ ...parts, slide }).search(input.board, 0);
}

export function gapLeftAfterMerge(input: Input): number {
  // region: gap-left-after-merge
  function slide(line: number[]): void {
    pack(line);
    for (let i = 1; i < line.length; i++) {
      if (line[i - 1] === line[i]) {
        line[i - 1] *= 2;
        line[i] = 0;
      }
    }
  }
  // endregion
  return solver({ ...parts, slide }).search(input.board, 0);
}

export function mergedFlagNotReset(input: Input): number {
  const unmarked = (board: Board): number => Math.max(...board.flat().map(Math.abs));
  // region: merged-flag-not-reset
  function slide(line: number[]): void {
    let pointer = 0;
    for (let i = 1; i < line.length; i++) {
      const tile = line[i];
      line[i] = 0;
      if (tile === 0) {
        continue;
      }
      if (line[pointer] === 0) {
        line[pointer] = tile;
      } else if (line[pointer] === tile && tile > 0) {
        // The minus is the mark. Nothing clears it.
        line[pointer] *= -2;
        pointer++;
      } else {
        pointer++;
        line[pointer] = tile;
      }
    }
  }
  // endregion
  return solver({ ...parts, slide, largest: unmarked }).search(input.board, 0);
}

export function fourMoves(input: Input): number {
  // region: four-moves
  function search(board: Board, depth: number): number {
    step("call", { board, depth });
    if (depth === 4) {
      const tile = largest(board);
      return tile;
    }
    let best = 0;
    for (let direction = 0; direction < 4; direction++) {
      const next = copy(board);
      move(next, direction);
      best = Math.max(best, search(next, depth + 1));
    }
    return best;
  }
  // endregion
  return search(input.board, 0);
}

export function sixMoves(input: Input): number {
  // region: six-moves
  function search(board: Board, depth: number): number {
    step("call", { board, depth });
    if (depth > 5) {
      const tile = largest(board);
      return tile;
    }
    let best = 0;
    for (let direction = 0; direction < 4; direction++) {
      const next = copy(board);
      move(next, direction);
      best = Math.max(best, search(next, depth + 1));
    }
    return best;
  }
  // endregion
  return search(input.board, 0);
}

export function maxOnlyOnMerge(input: Input): number {
  let answer = 0;
  // region: max-only-on-merge
  function slide(line: number[]): void {
    let pointer = 0;
    for (let i = 1; i < line.length; i++) {
      const tile = line[i];
      line[i] = 0;
      if (tile === 0) {
        continue;
      }
      if (line[pointer] === 0) {
        line[pointer] = tile;
      } else if (line[pointer] === tile) {
        line[pointer] *= 2;
        // The only place where the answer changes.
        answer = Math.max(answer, line[pointer]);
        pointer++;
      } else {
        pointer++;
        line[pointer] = tile;
      }
    }
  }
  // endregion
  return solver({ ...parts, slide, largest: () => answer }).search(input.board, 0);
}

export function seenIgnoresDepth(input: Input): number {
  const seen = new Set<string>();
  // region: seen-ignores-depth
  function search(board: Board, depth: number): number {
    step("call", { board, depth });
    const key = board.join();
    if (seen.has(key)) return largest(board);
    seen.add(key);
    if (depth === 5) {
      const tile = largest(board);
      return tile;
    }
    let best = 0;
    for (let direction = 0; direction < 4; direction++) {
      const next = copy(board);
      move(next, direction);
      best = Math.max(best, search(next, depth + 1));
    }
    return best;
  }
  // endregion
  return search(input.board, 0);
}
