import {
  type Box,
  DC,
  DR,
  inside,
  RIPE,
  step,
  type Tomato,
  UNRIPE,
} from "./solve.ts";

// region: read
export function readBox(next: () => number): Box {
  const M = next();
  const N = next();
  const row = () => Array.from({ length: M }, next);
  return Array.from({ length: N }, row);
}
// endregion

/** A flood fill's recursion, carrying a day. It reaches the right cells on the wrong days. */
// region: recursive
export function visit(box: Box, [row, column, day]: Tomato) {
  let days = day;
  for (let d = 0; d < 4; d++) {
    const r = row + DR[d];
    const c = column + DC[d];
    if (inside(box, r, c) && box[r][c] === UNRIPE) {
      box[r][c] = RIPE;
      step("ripen", { r, c, day: day + 1 });
      days = Math.max(days, visit(box, [r, c, day + 1]));
    }
  }
  return days;
}
// endregion

/** The steps of `visit` with a stack of its own, for boxes on which the recursion overflows. */
export function visitDeep(box: Box, [row, column, day]: Tomato): void {
  const rows = [row];
  const columns = [column];
  for (let top = 0; top >= 0; top--) {
    for (let d = 0; d < 4; d++) {
      const r = rows[top] + DR[d];
      const c = columns[top] + DC[d];
      if (!inside(box, r, c) || box[r][c] !== UNRIPE) continue;
      box[r][c] = RIPE;
      top++;
      rows[top] = r;
      columns[top] = c;
      step("ripen", { r, c, day: day + top });
      d = -1;
    }
  }
}
