import { type Board, parts, solver } from "./solve.ts";

/** Closes the gaps in a line, keeping the order of its tiles. */
export function pack(line: number[]): void {
  let to = 0;
  for (let i = 0; i < line.length; i++) {
    const tile = line[i];
    line[i] = 0;
    if (tile !== 0) line[to++] = tile;
  }
}

// region: passes
function slide(line: number[]): void {
  pack(line);
  for (let i = 1; i < line.length; i++) {
    if (line[i - 1] === line[i]) {
      line[i - 1] *= 2;
      line[i] = 0;
    }
  }
  pack(line);
}
// endregion

function shallow(): typeof parts.copy {
  // region: shallow-copy
  function copy(board: Board): Board {
    return board.slice();
  }
  // endregion
  return copy;
}

function none(): typeof parts.copy {
  // region: no-copy
  function copy(board: Board): Board {
    return board;
  }
  // endregion
  return copy;
}

/** The solver with one part swapped, by the name of that part's region. */
export const variants = {
  passes: solver({ ...parts, slide }),
  "shallow-copy": solver({ ...parts, copy: shallow() }),
  "no-copy": solver({ ...parts, copy: none() }),
};
