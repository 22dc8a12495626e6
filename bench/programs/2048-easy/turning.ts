// Only ever moves left, and turns the board between tries.
export function main(text: string): number {
  const [n, ...cells] = text.trim().split(/\s+/).map(Number);
  const start = Array.from({ length: n }, (_, r) => cells.slice(r * n, r * n + n));

  function left(row: number[]) {
    const tiles = row.filter((tile) => tile > 0);
    const out: number[] = [];
    for (let i = 0; i < tiles.length; i++) {
      if (tiles[i] === tiles[i + 1]) {
        out.push(tiles[i] * 2);
        i++;
      } else {
        out.push(tiles[i]);
      }
    }
    while (out.length < n) out.push(0);
    return out;
  }

  function go(board: number[][], moves: number): number {
    if (moves === 0) return Math.max(...board.map((row) => Math.max(...row)));
    let best = 0;
    for (let turn = 0; turn < 4; turn++) {
      best = Math.max(best, go(board.map(left), moves - 1));
      board = board.map((row, r) => row.map((_, c) => board[n - 1 - c][r]));
    }
    return best;
  }

  return go(start, 5);
}
