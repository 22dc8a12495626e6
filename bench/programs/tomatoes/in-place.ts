/** The commonest style: the box itself holds each day plus one, and the queue holds only places. */
export function main(text: string): string {
  const lines = text.trim().split("\n");
  const [M, N] = lines[0].split(" ").map(Number);
  const box = lines.slice(1).map((line) => line.split(" ").map(Number));
  const dx = [-1, 1, 0, 0];
  const dy = [0, 0, -1, 1];
  const queue: number[][] = [];
  for (let x = 0; x < N; x++) {
    for (let y = 0; y < M; y++) if (box[x][y] === 1) queue.push([x, y]);
  }
  let head = 0;
  while (head < queue.length) {
    const [x, y] = queue[head++];
    for (let d = 0; d < 4; d++) {
      const nx = x + dx[d];
      const ny = y + dy[d];
      if (nx < 0 || nx >= N || ny < 0 || ny >= M) continue;
      if (box[nx][ny] !== 0) continue;
      box[nx][ny] = box[x][y] + 1;
      queue.push([nx, ny]);
    }
  }
  let largest = 0;
  for (const row of box) {
    for (const cell of row) {
      if (cell === 0) return "-1";
      largest = Math.max(largest, cell);
    }
  }
  return String(largest - 1);
}
