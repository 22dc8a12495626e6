// Each function here is a part of the solver with one fault; mistakes.ts names and explains them.
import {
  answer,
  type Box,
  DC,
  DR,
  inside,
  RIPE,
  type ripenAll,
  sources,
  spread,
  step,
  type Tomato,
  UNRIPE,
} from "./solve.ts";
import type { readBox } from "./variants.ts";

export function rowsFirst(): typeof readBox {
  // region: rows-first
  function readBox(next: () => number): Box {
    const N = next();
    const M = next();
    const row = () => Array.from({ length: M }, next);
    return Array.from({ length: N }, row);
  }
  // endregion
  return readBox;
}

export function depthFirst(): typeof spread {
  // region: depth-first
  function spread(box: Box, queue: Tomato[]) {
    let days = 0;
    while (queue.length > 0) {
      const [row, column, day] = queue.pop() as Tomato;
      days = Math.max(days, day);
      for (let d = 0; d < 4; d++) {
        const r = row + DR[d];
        const c = column + DC[d];
        if (inside(box, r, c) && box[r][c] === UNRIPE) {
          box[r][c] = RIPE;
          queue.push([r, c, day + 1]);
          step("ripen", { r, c, day: day + 1 });
        }
      }
    }
    return days;
  }
  // endregion
  return spread;
}

export function markedLate(): typeof spread {
  // region: marked-late
  function spread(box: Box, queue: Tomato[]) {
    let days = 0;
    let head = 0;
    while (head < queue.length) {
      const [row, column, day] = queue[head++];
      box[row][column] = RIPE;
      days = Math.max(days, day);
      for (let d = 0; d < 4; d++) {
        const r = row + DR[d];
        const c = column + DC[d];
        if (inside(box, r, c) && box[r][c] === UNRIPE) {
          queue.push([r, c, day + 1]);
          step("ripen", { r, c, day: day + 1 });
        }
      }
    }
    return days;
  }
  // endregion
  return spread;
}

export function oneAtATime(): typeof ripenAll {
  // region: one-at-a-time
  function ripenAll(box: Box) {
    let days = 0;
    for (const source of sources(box)) {
      days = Math.max(days, spread(box, [source]));
    }
    return answer(box, days);
  }
  // endregion
  return ripenAll;
}

export function firstSourceOnly(): typeof sources {
  // region: first-source-only
  function sources(box: Box): Tomato[] {
    const queue: Tomato[] = [];
    for (let row = 0; row < box.length; row++) {
      for (let column = 0; column < box[0].length; column++) {
        if (box[row][column] === RIPE) {
          queue.push([row, column, 0]);
          return queue;
        }
      }
    }
    return queue;
  }
  // endregion
  return sources;
}

export function countsTomatoes(): typeof spread {
  // region: counts-tomatoes
  function spread(box: Box, queue: Tomato[]) {
    let days = 0;
    let head = 0;
    while (head < queue.length) {
      const [row, column, day] = queue[head++];
      for (let d = 0; d < 4; d++) {
        const r = row + DR[d];
        const c = column + DC[d];
        if (inside(box, r, c) && box[r][c] === UNRIPE) {
          box[r][c] = RIPE;
          queue.push([r, c, day + 1]);
          days++;
          step("ripen", { r, c, day: days });
        }
      }
    }
    return days;
  }
  // endregion
  return spread;
}

export function startsAtOne(): typeof sources {
  // region: starts-at-one
  function sources(box: Box): Tomato[] {
    const queue: Tomato[] = [];
    for (let row = 0; row < box.length; row++) {
      for (let column = 0; column < box[0].length; column++) {
        if (box[row][column] === RIPE) {
          queue.push([row, column, 1]);
        }
      }
    }
    return queue;
  }
  // endregion
  return sources;
}

export function noLastLook(): typeof answer {
  // region: no-last-look
  function answer(_box: Box, days: number) {
    return days;
  }
  // endregion
  return answer;
}

export function emptyAsUnripe(): typeof answer {
  // region: empty-as-unripe
  function answer(box: Box, days: number) {
    for (let row = 0; row < box.length; row++) {
      for (let column = 0; column < box[0].length; column++) {
        if (box[row][column] !== RIPE) {
          return -1;
        }
      }
    }
    return days;
  }
  // endregion
  return answer;
}
