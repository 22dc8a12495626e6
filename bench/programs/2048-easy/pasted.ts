// One block for each direction, with a mark on each merged cell.
export function main(text: string): number {
  const [n, ...cells] = text.trim().split(/\s+/).map(Number);
  const start = Array.from({ length: n }, (_, r) => cells.slice(r * n, r * n + n));
  let answer = 0;

  function push(b: number[][], done: boolean[][], r: number, c: number, dr: number, dc: number) {
    const tile = b[r][c];
    if (tile === 0) return;
    b[r][c] = 0;
    while (b[r + dr]?.[c + dc] === 0) {
      r += dr;
      c += dc;
    }
    if (b[r + dr]?.[c + dc] === tile && !done[r + dr][c + dc]) {
      b[r + dr][c + dc] = tile * 2;
      done[r + dr][c + dc] = true;
    } else {
      b[r][c] = tile;
    }
  }

  function tilt(b: number[][], way: string) {
    const done = b.map((row) => row.map(() => false));
    if (way === "L") {
      for (let r = 0; r < n; r++) for (let c = 1; c < n; c++) push(b, done, r, c, 0, -1);
    } else if (way === "R") {
      for (let r = 0; r < n; r++) for (let c = n - 2; c >= 0; c--) push(b, done, r, c, 0, 1);
    } else if (way === "U") {
      for (let c = 0; c < n; c++) for (let r = 1; r < n; r++) push(b, done, r, c, -1, 0);
    } else {
      for (let c = 0; c < n; c++) for (let r = n - 2; r >= 0; r--) push(b, done, r, c, 1, 0);
    }
  }

  function dfs(b: number[][], count: number) {
    if (count === 5) {
      for (let r = 0; r < n; r++) for (let c = 0; c < n; c++) answer = Math.max(answer, b[r][c]);
      return;
    }
    for (const way of "LRUD") {
      const next = b.map((row) => [...row]);
      tilt(next, way);
      dfs(next, count + 1);
    }
  }

  dfs(start, 0);
  return answer;
}
