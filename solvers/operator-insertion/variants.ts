import { apply, start } from "./solve.ts";

/** Right, but it tells equal operators apart, and so meets each arrangement many times. */
export function byPermutations(A: number[], left: number[]) {
  let { largest, smallest } = start;
  let leaves = 0;
  const ops = left.flatMap((count, op) => Array<number>(count).fill(op));
  const used = ops.map(() => false);

  // region: permutations
  // ops is like [0, 0, 1, 2, 3].
  function permute(index: number, value: number) {
    if (index === A.length) return keep(value);
    for (let i = 0; i < ops.length; i++) {
      if (used[i]) continue;
      used[i] = true;
      permute(index + 1, apply(value, ops[i], A[index]));
      used[i] = false;
    }
  }
  // endregion

  function keep(value: number): void {
    largest = Math.max(largest, value);
    smallest = Math.min(smallest, value);
    leaves++;
  }

  permute(1, A[0]);
  return { answer: [largest, smallest], leaves };
}
