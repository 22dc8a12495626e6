import {
  attempt,
  build,
  copyOf,
  countEmpty,
  DC,
  DR,
  EMPTY,
  emptyCells,
  type Lab,
  spread,
  step,
  VIRUS,
  viruses,
} from "./solve.ts";

/** Three nested loops in place of the recursion. */
export function searchByLoops(original: Lab): number {
  const empty = emptyCells(original);
  let best = 0;
  for (let a = 0; a < empty.length; a++) {
    for (let b = a + 1; b < empty.length; b++) {
      for (let c = b + 1; c < empty.length; c++) {
        best = Math.max(
          best,
          attempt(original, [empty[a], empty[b], empty[c]]),
        );
      }
    }
  }
  return best;
}

/** The recursion without `start`, which meets each set in all six orders. */
export function searchEveryOrder(original: Lab): number {
  const empty = emptyCells(original);
  const pick = (picked: number[]): number => {
    if (picked.length === 3) return attempt(original, picked);
    const rest = empty.filter((cell) => !picked.includes(cell));
    return Math.max(0, ...rest.map((cell) => pick([...picked, cell])));
  };
  return pick([]);
}

/** The recursion with a row and a column in place of one `start`. */
export function searchByRows(original: Lab): number {
  const N = original.length;
  const M = original[0].length;
  const picked = [0, 0, 0];
  let best = 0;
  // region: search-by-rows
  function pick(row: number, column: number, depth: number) {
    if (depth === 3) {
      best = Math.max(best, attempt(original, picked));
      return;
    }
    for (let r = row; r < N; r++) {
      const first = r === row ? column : 0;
      for (let c = first; c < M; c++) {
        if (original[r][c] !== EMPTY) continue;
        picked[depth] = r * M + c;
        pick(r, c + 1, depth + 1);
      }
    }
  }
  // endregion
  pick(0, 0, 0);
  return best;
}

// region: spread-flat
export function spreadFlat(lab: Lab, i: number) {
  const N = lab.length;
  const M = lab[0].length;
  const row = Math.floor(i / M);
  const column = i % M;
  lab[row][column] = VIRUS;
  step("infect", { row, column });
  for (let d = 0; d < 4; d++) {
    const next = i + DR[d] * M + DC[d];
    const r = row + DR[d];
    const c = column + DC[d];
    if (r < 0 || r >= N || c < 0 || c >= M) {
      step("outside", { row, column, d });
      continue;
    }
    if (lab[r][c] !== EMPTY) {
      step("blocked", { row, column, d });
      continue;
    }
    spreadFlat(lab, next);
  }
}
// endregion

/** Lets a spread that takes one index stand in for one that takes a row and a column. */
export function byIndex(flat: typeof spreadFlat): typeof spread {
  return (lab, row, column) => flat(lab, row * lab[0].length + column);
}

/** The safe area as the empty cells at the start, less those that were lost. */
export function subtracting(): typeof attempt {
  // region: attempt-subtracting
  function attempt(original: Lab, picked: number[]) {
    const copy = copyOf(original);
    build(copy, picked);
    const sources = viruses(copy);
    for (const [row, column] of sources) {
      spread(copy, row, column);
    }
    const lost = viruses(copy).length - sources.length;
    const safe = countEmpty(original) - lost - 3;
    return safe;
  }
  // endregion
  return attempt;
}

/** No copy at all. */
export function assigning(): typeof copyOf {
  // region: map-assign
  function copyOf(original: Lab): Lab {
    return original;
  }
  // endregion
  return copyOf;
}
