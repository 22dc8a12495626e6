import { authorFault } from "../../core/author-faults.ts";

/** How many sets of k can be taken from n things. */
export function choose(n: number, k: number): number {
  if (k < 0 || k > n) return 0;
  let count = 1;
  for (let i = 1; i <= Math.min(k, n - k); i++) count = (count * (n - i + 1)) / i;
  return count;
}

/** The set at this place, from 0, among all sets of k from 0 to n - 1 in lexicographic order. */
export function unrank(n: number, k: number, rank: number): number[] {
  if (!Number.isInteger(rank) || rank < 0 || rank >= choose(n, k)) {
    throw new RangeError(authorFault("noSuchSet", choose(n, k), n, k, rank));
  }
  const picked: number[] = [];
  let left = rank;
  for (let i = 0; picked.length < k; i++) {
    const sets = choose(n - i - 1, k - picked.length - 1);
    if (left < sets) picked.push(i);
    else left -= sets;
  }
  return picked;
}

/**
 * How many sets, each written in rising order, come before `picked` lexicographically. For a rising
 * `picked` that is its own place, the inverse of `unrank`.
 */
export function rank(n: number, picked: readonly number[]): number {
  let before = 0;
  let start = 0;
  for (const [depth, item] of picked.entries()) {
    if (item < start) break;
    for (let i = start; i < item; i++) before += choose(n - i - 1, picked.length - depth - 1);
    start = item + 1;
  }
  return before;
}
