// biome-ignore-all lint/correctness/noUnusedFunctionParameters: listings should mark only the fault
// biome-ignore-all lint/style/useConst: likewise
import { canTilt, key, parts, roll, solver, step, tilt } from "./solve.ts";

/** A search with one fault, which tries the directions in the order that it is given. */
export type Wrong = (deltas: typeof parts.deltas) => ReturnType<typeof solver>;

export const redFirst: Wrong = (deltas) => {
  // region: red-first
  function search(cells: string, M: number): number {
    const red = cells.indexOf("R");
    const blue = cells.indexOf("B");
    const queue = [[red, blue, 0]];
    const seen = new Set([key(red, blue)]);
    step("start", { red, blue, tilts: 0 });
    for (const [red, blue, tilts] of queue) {
      step("take", { red, blue, tilts });
      if (!canTilt(tilts)) {
        step("spent", { red, blue, tilts });
        break;
      }
      for (const delta of deltas(M)) {
        const [r, b] = tilt(cells, red, blue, delta);
        if (cells[r] === "O") {
          step("win", { r, b, delta });
          return tilts + 1;
        }
        if (cells[b] === "O") {
          step("lose", { r, b, delta });
          continue;
        }
        if (seen.has(key(r, b))) {
          step("repeat", { r, b, delta });
          continue;
        }
        seen.add(key(r, b));
        queue.push([r, b, tilts + 1]);
        step("add", { r, b, delta });
      }
    }
    step("fail", {});
    return -1;
  }
  // endregion
  return search;
};

export const backOutOfHole: Wrong = (deltas) => {
  // biome-ignore format: laid out as in solve.ts, so that the listing marks only the fault
  // region: back-out-of-hole
  function tilt(
    cells: string,
    red: number,
    blue: number,
    delta: number,
  ): [number, number] {
    let r = roll(cells, red, delta);
    let b = roll(cells, blue, delta);
    if (r === b) {
      if (Math.abs(r - red) > Math.abs(b - blue)) {
        r -= delta;
      } else {
        b -= delta;
      }
    }
    return [r, b];
  }
  // endregion
  return solver({ ...parts, deltas, tilt });
};

export const sharedCell: Wrong = (deltas) => {
  // biome-ignore format: laid out as in solve.ts, so that the listing marks only the fault
  // region: shared-cell
  function tilt(
    cells: string,
    red: number,
    blue: number,
    delta: number,
  ): [number, number] {
    let r = roll(cells, red, delta);
    let b = roll(cells, blue, delta);
    return [r, b];
  }
  // endregion
  return solver({ ...parts, deltas, tilt });
};

export const lettersBlock: Wrong = (deltas) => {
  // region: letters-block
  // Where a marble would end if it were alone.
  function roll(cells: string, at: number, delta: number): number {
    while (cells[at] !== "O" && ".O".includes(cells[at + delta])) {
      at += delta;
    }
    return at;
  }
  // endregion

  function tilt(cells: string, red: number, blue: number, delta: number): [number, number] {
    let r = roll(cells, red, delta);
    let b = roll(cells, blue, delta);
    if (r === b && cells[r] !== "O") {
      if (Math.abs(r - red) > Math.abs(b - blue)) {
        r -= delta;
      } else {
        b -= delta;
      }
    }
    return [r, b];
  }
  return solver({ ...parts, deltas, tilt });
};

export const redOnly: Wrong = (deltas) => {
  // region: red-only
  // A board has at most 100 cells.
  function key(red: number, blue: number): number {
    return red;
  }
  // endregion
  return solver({ ...parts, deltas, key });
};

export const givesUp: Wrong = (deltas) => {
  // region: gives-up
  function search(cells: string, M: number): number {
    const red = cells.indexOf("R");
    const blue = cells.indexOf("B");
    const queue = [[red, blue, 0]];
    const seen = new Set([key(red, blue)]);
    step("start", { red, blue, tilts: 0 });
    for (const [red, blue, tilts] of queue) {
      step("take", { red, blue, tilts });
      if (!canTilt(tilts)) {
        step("spent", { red, blue, tilts });
        break;
      }
      for (const delta of deltas(M)) {
        const [r, b] = tilt(cells, red, blue, delta);
        if (cells[b] === "O") {
          step("lose", { r, b, delta });
          return -1;
        }
        if (cells[r] === "O") {
          step("win", { r, b, delta });
          return tilts + 1;
        }
        if (seen.has(key(r, b))) {
          step("repeat", { r, b, delta });
          continue;
        }
        seen.add(key(r, b));
        queue.push([r, b, tilts + 1]);
        step("add", { r, b, delta });
      }
    }
    step("fail", {});
    return -1;
  }
  // endregion
  return search;
};

export const elevenTilts: Wrong = (deltas) => {
  // region: eleven-tilts
  function canTilt(tilts: number): boolean {
    return tilts <= 10;
  }
  // endregion
  return solver({ ...parts, deltas, canTilt });
};

export const nineTilts: Wrong = (deltas) => {
  // region: nine-tilts
  function canTilt(tilts: number): boolean {
    return tilts + 1 < 10;
  }
  // endregion
  return solver({ ...parts, deltas, canTilt });
};
