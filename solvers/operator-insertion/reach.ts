import { apply } from "./solve.ts";

export interface Counts {
  plus: number;
  minus: number;
  times: number;
  divide: number;
}

/** The counts as the search keeps them, in a new array. */
export const stockOf = ({ plus, minus, times, divide }: Counts): number[] => [
  plus,
  minus,
  times,
  divide,
];

export const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** The stock with one of this operator taken out. */
export const without = (left: readonly number[], op: number): number[] =>
  left.with(op, left[op] - 1);

export interface Reach {
  largest: number;
  smallest: number;
  /** The farthest from zero that any partial value gets. */
  peak: number;
}

/**
 * What all arrangements come to, without trying them. With a positive number, no operator turns a
 * larger value into a smaller result, so each set of used operators (144 at most) needs only its
 * two extremes.
 */
export function reach(A: readonly number[], stock: readonly number[]): Reach {
  const known = new Map<string, number[]>();
  let peak = A[0];
  function extremes(used: readonly number[]): number[] {
    const index = sum(used);
    if (index === 0) return [A[0], A[0]];
    let found = known.get(used.join());
    if (!found) {
      const values = used.flatMap((count, op) =>
        count ? extremes(without(used, op)).map((value) => apply(value, op, A[index])) : [],
      );
      found = [Math.max(...values), Math.min(...values)];
      peak = Math.max(peak, found[0], -found[1]);
      known.set(used.join(), found);
    }
    return found;
  }
  const [largest, smallest] = extremes(stock);
  return { largest, smallest, peak };
}
