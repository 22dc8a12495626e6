// One flat array, three nested loops, four pasted neighbours, and a count by subtraction.
export function main(text: string): number {
  const [N, M, ...map] = text.trim().split(/\s+/).map(Number);
  const empty: number[] = [];
  const viruses: number[] = [];
  for (let i = 0; i < N * M; i++) {
    if (map[i] === 0) empty.push(i);
    if (map[i] === 2) viruses.push(i);
  }

  function infected(walls: number[]) {
    const copy = [...map];
    for (const wall of walls) copy[wall] = 1;
    const stack = [...viruses];
    let lost = 0;
    function visit(cell: number) {
      if (copy[cell] !== 0) return;
      copy[cell] = 2;
      lost++;
      stack.push(cell);
    }
    while (stack.length > 0) {
      const at = stack.pop() as number;
      if (at >= M) visit(at - M);
      if (at + M < N * M) visit(at + M);
      if (at % M > 0) visit(at - 1);
      if (at % M < M - 1) visit(at + 1);
    }
    return lost;
  }

  let best = -1;
  for (let a = 0; a < empty.length; a++) {
    for (let b = a + 1; b < empty.length; b++) {
      for (let c = b + 1; c < empty.length; c++) {
        best = Math.max(best, empty.length - 3 - infected([empty[a], empty[b], empty[c]]));
      }
    }
  }
  return best;
}
