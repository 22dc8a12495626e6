import { apply, start, step } from "./solve.ts";

// Parts of solve.ts with one fault each. mistakes.ts explains them.

export function floorDivision() {
  // region: floor-division
  function apply(value: number, op: number, by: number) {
    if (op === 0) return value + by;
    if (op === 1) return value - by;
    if (op === 2) return value * by;
    return Math.floor(value / by);
  }
  // endregion
  return apply;
}

export function fractionKept() {
  // region: fraction-kept
  function apply(value: number, op: number, by: number) {
    if (op === 0) return value + by;
    if (op === 1) return value - by;
    if (op === 2) return value * by;
    return value / by;
  }
  // endregion
  return apply;
}

export function minusZero() {
  // region: minus-zero
  function apply(value: number, op: number, by: number) {
    if (op === 0) return value + by;
    if (op === 1) return value - by;
    if (op === 2) return value * by;
    return Math.trunc(value / by);
  }
  // endregion
  return apply;
}

export function zeroStart() {
  // region: zero-start
  const start = {
    largest: 0,
    smallest: Infinity,
  };
  // endregion
  return start;
}

export function noUndo(A: number[], left: number[]): number[] {
  let { largest, smallest } = start;
  // region: no-undo
  function search(index: number, value: number) {
    if (index === A.length) {
      largest = Math.max(largest, value);
      smallest = Math.min(smallest, value);
      step("leaf", { value, largest, smallest });
      return;
    }
    for (let op = 0; op < 4; op++) {
      if (left[op] === 0) continue;
      left[op]--;
      const next = apply(value, op, A[index]);
      step("choose", { index, op });
      search(index + 1, next);
    }
  }
  // endregion
  search(1, A[0]);
  return [largest, smallest];
}

export function elseIf(A: number[], left: number[]): number[] {
  // The start may be printed, so it is one that every language can write.
  let [largest, smallest] = [-1e9, 1e9];
  // region: else-if
  function search(index: number, value: number) {
    if (index === A.length) {
      if (value > largest) largest = value;
      else if (value < smallest) smallest = value;
      step("leaf", { value, largest, smallest });
      return;
    }
    for (let op = 0; op < 4; op++) {
      if (left[op] === 0) continue;
      left[op]--;
      const next = apply(value, op, A[index]);
      step("choose", { index, op });
      search(index + 1, next);
      left[op]++;
    }
  }
  // endregion
  search(1, A[0]);
  return [largest, smallest];
}

export function precedence(A: number[], left: number[]): number[] {
  let { largest, smallest } = start;
  // region: precedence
  // As eval does: a term is finished before it is added.
  function search(index: number, sum: number, term: number) {
    if (index === A.length) {
      const value = sum + term;
      largest = Math.max(largest, value);
      smallest = Math.min(smallest, value);
      step("leaf", { value, largest, smallest });
      return;
    }
    for (let op = 0; op < 4; op++) {
      if (left[op] === 0) continue;
      left[op]--;
      const next = apply(op < 2 ? 0 : term, op, A[index]);
      step("choose", { index, op });
      search(index + 1, op < 2 ? sum + term : sum, next);
      left[op]++;
    }
  }
  // endregion
  search(1, 0, A[0]);
  return [largest, smallest];
}
