// Other ways in which a named mistake turns out, so that the judge knows it in a reader's program.
import { type Box, DC, DR, inside, RIPE, type spread, type Tomato, UNRIPE } from "./solve.ts";

/** The orders in which programs commonly try the four sides, as indices into `DR` and `DC`. */
const ORDERS = ["0123", "0213", "0231", "2013", "1320", "3102", "1230", "2103"].map((order) =>
  [...order].map(Number),
);

function* ripenAround(box: Box, [row, column, day]: Tomato, order: number[]): Generator<Tomato> {
  for (const d of order) {
    const r = row + DR[d];
    const c = column + DC[d];
    if (!inside(box, r, c) || box[r][c] !== UNRIPE) continue;
    box[r][c] = RIPE;
    yield [r, c, day + 1];
  }
}

const byStack =
  (order: number[]): typeof spread =>
  (box, stack) => {
    let days = 0;
    for (let top = stack.pop(); top; top = stack.pop()) {
      days = Math.max(days, top[2]);
      stack.push(...ripenAround(box, top, order));
    }
    return days;
  };

const byRecursion =
  (order: number[]): typeof spread =>
  (box, queue) => {
    let days = 0;
    const visit = (tomato: Tomato): void => {
      days = Math.max(days, tomato[2]);
      for (const next of ripenAround(box, tomato, order)) visit(next);
    };
    queue.forEach(visit);
    return days;
  };

export const depthFirst = [...ORDERS.slice(1).map(byStack), ...ORDERS.map(byRecursion)];
