import type { Input } from "./problem.ts";

/** In place of a day: a tomato that never ripens, and a cell with no tomato. */
export const NEVER = -1;
export const NO_TOMATO = -2;

export interface Ripening {
  /** For each cell in reading order, the day on which it is ripe. */
  dayOf: Int32Array;
  /** The cells that ripen, in the order in which the plain solver queues them. */
  order: Int32Array;
  /** The last day on which any tomato ripens. */
  days: number;
  /** How many never do. */
  stuck: number;
}

/** The same search as the plain solver's, over one index and typed arrays. */
export function ripening({ M, N, box }: Input): Ripening {
  const size = M * N;
  const dayOf = new Int32Array(size);
  const queue = new Int32Array(size);
  let tail = 0;
  let tomatoes = 0;
  for (let row = 0, i = 0; row < N; row++) {
    const cells = box[row];
    for (let column = 0; column < M; column++, i++) {
      // 1, 0 and -1 become day 0, NEVER and NO_TOMATO.
      dayOf[i] = cells[column] - 1;
      if (dayOf[i] === 0) queue[tail++] = i;
      if (dayOf[i] !== NO_TOMATO) tomatoes++;
    }
  }
  const reach = (i: number, day: number): void => {
    if (dayOf[i] !== NEVER) return;
    dayOf[i] = day;
    queue[tail++] = i;
  };
  for (let head = 0; head < tail; head++) {
    const i = queue[head];
    const column = i % M;
    const next = dayOf[i] + 1;
    if (i >= M) reach(i - M, next);
    if (column < M - 1) reach(i + 1, next);
    if (i + M < size) reach(i + M, next);
    if (column > 0) reach(i - 1, next);
  }
  return {
    dayOf,
    order: queue.subarray(0, tail),
    days: tail ? dayOf[queue[tail - 1]] : 0,
    stuck: tomatoes - tail,
  };
}

export function solve(input: Input): number {
  const { days, stuck } = ripening(input);
  return stuck ? -1 : days;
}
