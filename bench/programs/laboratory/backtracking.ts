// Builds and removes walls on the map itself, and spreads with a queue on a copy.
export function main(text: string): number {
  const [N, M, ...cells] = text.trim().split(/\s+/).map(Number);
  const map = Array.from({ length: N }, (_, r) => cells.slice(r * M, r * M + M));
  const dx = [0, 0, 1, -1];
  const dy = [1, -1, 0, 0];
  let answer = 0;

  function bfs() {
    const copy = map.map((row) => [...row]);
    const queue: number[][] = [];
    for (let i = 0; i < N; i++) {
      for (let j = 0; j < M; j++) if (copy[i][j] === 2) queue.push([i, j]);
    }
    for (let head = 0; head < queue.length; head++) {
      const [x, y] = queue[head];
      for (let d = 0; d < 4; d++) {
        const nx = x + dx[d];
        const ny = y + dy[d];
        if (nx >= 0 && nx < N && ny >= 0 && ny < M && copy[nx][ny] === 0) {
          copy[nx][ny] = 2;
          queue.push([nx, ny]);
        }
      }
    }
    let safe = 0;
    for (let r = 0; r < N; r++) for (let c = 0; c < M; c++) if (copy[r][c] === 0) safe++;
    answer = Math.max(answer, safe);
  }

  function wall(row: number, column: number, count: number) {
    if (count === 3) return bfs();
    for (let r = row; r < N; r++) {
      for (let c = r === row ? column : 0; c < M; c++) {
        if (map[r][c] !== 0) continue;
        map[r][c] = 1;
        wall(r, c + 1, count + 1);
        map[r][c] = 0;
      }
    }
  }

  wall(0, 0, 0);
  return answer;
}
