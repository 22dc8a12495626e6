import { reporter } from "puri-notes";
import type { Input } from "./problem.ts";

type At = { x: number; y: number };

export interface Events {
  plant: At;
  visit: At;
  skip: At & { count: number };
  found: At & { count: number };
  done: { count: number };
}

export const step = reporter<Events>();

let M: number, N: number;
let field: boolean[][], visited: boolean[][];

const blank = () => Array.from({ length: 50 }, () => Array(50).fill(false));

// region: visit
// Up, right, down, left.
const DX = [0, 1, 0, -1];
const DY = [-1, 0, 1, 0];

function visit(x: number, y: number) {
  visited[y][x] = true;
  step("visit", { x, y });
  for (let d = 0; d < DX.length; d++) {
    const nx = x + DX[d];
    const ny = y + DY[d];
    if (nx < 0 || nx >= M || ny < 0 || ny >= N) continue;
    if (field[ny][nx] && !visited[ny][nx]) visit(nx, ny);
  }
}
// endregion

// region: scan
function countPatches() {
  let count = 0;
  for (let y = 0; y < N; y++) {
    for (let x = 0; x < M; x++) {
      if (!field[y][x]) continue;
      if (visited[y][x]) {
        step("skip", { x, y, count });
        continue;
      }
      visit(x, y);
      count++;
      step("found", { x, y, count });
    }
  }
  step("done", { count });
  return count;
}
// endregion

// region: cases
export function solve({ fields }: Input): number[] {
  const answers: number[] = [];
  for (const each of fields) {
    ({ M, N } = each);
    field = blank();
    visited = blank();
    for (const { x, y } of each.cabbages) {
      field[y][x] = true;
      step("plant", { x, y });
    }
    answers.push(countPatches());
  }
  return answers;
}
// endregion
