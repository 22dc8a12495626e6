// Rows and columns, one round of states at a time, and marbles that block: red, blue, then red again.
export function main(text: string): number {
  const [rows, columns, ...board] = text.trim().split(/\s+/);
  const N = Number(rows);
  const M = Number(columns);
  const dx = [0, 1, 0, -1];
  const dy = [1, 0, -1, 0];

  function find(letter: string) {
    for (let x = 0; x < N; x++) {
      for (let y = 0; y < M; y++) if (board[x][y] === letter) return { x, y };
    }
    throw new Error(letter);
  }
  type Marble = ReturnType<typeof find>;
  const isOut = ({ x, y }: Marble) => board[x][y] === "O";

  function move({ x, y }: Marble, other: Marble, d: number): Marble {
    while (!isOut({ x, y })) {
      const nx = x + dx[d];
      const ny = y + dy[d];
      if (board[nx][ny] === "#") break;
      if (nx === other.x && ny === other.y && !isOut(other)) break;
      x = nx;
      y = ny;
    }
    return { x, y };
  }

  const seen = new Set<string>();
  let round = [[find("R"), find("B")]];
  for (let count = 1; count <= 10; count++) {
    const next: Marble[][] = [];
    for (const [red, blue] of round) {
      const id = JSON.stringify([red, blue]);
      if (seen.has(id)) continue;
      seen.add(id);
      for (let d = 0; d < 4; d++) {
        const first = move(red, blue, d);
        const b = move(blue, first, d);
        const r = move(first, b, d);
        if (isOut(b)) continue;
        if (isOut(r)) return count;
        next.push([r, b]);
      }
    }
    round = next;
  }
  return -1;
}
