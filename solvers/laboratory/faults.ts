// Each function here is a part of the solver with one fault; mistakes.ts names and explains them.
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
  WALL,
} from "./solve.ts";

const blankLike = (lab: Lab): Lab => lab.map((row) => row.map(() => EMPTY));

export function shallowCopy(): typeof copyOf {
  // region: map-shallow
  // region: shallow-copy
  function copyOf(original: Lab): Lab {
    return original.slice();
  }
  // endregion
  // endregion
  return copyOf;
}

export function lostCopy(): typeof attempt {
  // region: lost-copy
  function attempt(original: Lab, picked: number[]) {
    const copy = copyOf(original);
    build(copy, picked);
    const work = blankLike(original);
    for (const [row, column] of viruses(copy)) {
      spread(work, row, column);
    }
    const safe = countEmpty(work);
    step("count", { original, copy: work, picked, safe });
    return safe;
  }
  // endregion
  return attempt;
}

export function firstVirusOnly(): typeof attempt {
  // region: first-virus-only
  function attempt(original: Lab, picked: number[]) {
    const copy = copyOf(original);
    build(copy, picked);
    for (const [row, column] of viruses(copy)) {
      spread(copy, row, column);
      break;
    }
    const safe = countEmpty(copy);
    step("count", { original, copy, picked, safe });
    return safe;
  }
  // endregion
  return attempt;
}

export function wallsNotSubtracted(): typeof attempt {
  // region: walls-not-subtracted
  function attempt(original: Lab, picked: number[]) {
    const copy = copyOf(original);
    build(copy, picked);
    const sources = viruses(copy);
    for (const [row, column] of sources) {
      spread(copy, row, column);
    }
    const lost = viruses(copy).length - sources.length;
    const safe = countEmpty(original) - lost;
    step("count", { original, copy, picked, safe });
    return safe;
  }
  // endregion
  return attempt;
}

export function skipsFirstCell(): typeof emptyCells {
  // region: skips-first-cell
  function emptyCells(lab: Lab): number[] {
    const N = lab.length;
    const M = lab[0].length;
    const cells: number[] = [];
    for (let i = 1; i < N * M; i++) {
      const row = Math.floor(i / M);
      const column = i % M;
      if (lab[row][column] === EMPTY) cells.push(i);
    }
    return cells;
  }
  // endregion
  return emptyCells;
}

export function wallOnVirus(): typeof emptyCells {
  // region: wall-on-virus
  function emptyCells(lab: Lab): number[] {
    const N = lab.length;
    const M = lab[0].length;
    const cells: number[] = [];
    for (let i = 0; i < N * M; i++) {
      const row = Math.floor(i / M);
      const column = i % M;
      if (lab[row][column] !== WALL) cells.push(i);
    }
    return cells;
  }
  // endregion
  return emptyCells;
}

export function nmSwapped(): typeof spread {
  // region: n-m-swapped
  function spread(lab: Lab, row: number, column: number) {
    const N = lab.length;
    lab[row][column] = VIRUS;
    for (let d = 0; d < 4; d++) {
      const r = row + DR[d];
      const c = column + DC[d];
      if (r < 0 || r >= N || c < 0 || c >= N) {
        continue;
      }
      if (lab[r][c] !== EMPTY) {
        continue;
      }
      spread(lab, r, c);
    }
  }
  // endregion
  return spread;
}

export function rowWraparound(): (lab: Lab, i: number) => void {
  // region: row-wraparound
  function spreadFlat(lab: Lab, i: number) {
    const N = lab.length;
    const M = lab[0].length;
    const row = Math.floor(i / M);
    const column = i % M;
    lab[row][column] = VIRUS;
    for (let d = 0; d < 4; d++) {
      const next = i + DR[d] * M + DC[d];
      const r = Math.floor(next / M);
      const c = next % M;
      if (next < 0 || next >= N * M) {
        continue;
      }
      if (lab[r][c] !== EMPTY) {
        continue;
      }
      spreadFlat(lab, next);
    }
  }
  // endregion
  return spreadFlat;
}

export function skipsLastEmpty(original: Lab): number {
  const empty = emptyCells(original);
  const picked = [0, 0, 0];
  let best = 0;
  // region: skips-last-empty
  function pick(start: number, depth: number) {
    if (depth === 3) {
      const safe = attempt(original, picked);
      best = Math.max(best, safe);
      return;
    }
    for (let i = start; i < empty.length - 1; i++) {
      picked[depth] = empty[i];
      pick(i + 1, depth + 1);
    }
  }
  // endregion
  pick(0, 0);
  return best;
}

export function columnStartCarried(original: Lab): number {
  const N = original.length;
  const M = original[0].length;
  const picked = [0, 0, 0];
  let best = 0;
  // region: column-start-carried
  function pick(row: number, column: number, depth: number) {
    if (depth === 3) {
      best = Math.max(best, attempt(original, picked));
      return;
    }
    for (let r = row; r < N; r++) {
      for (let c = column; c < M; c++) {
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
