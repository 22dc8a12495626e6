// Two tempting searches, both wrong. Each reports its one attempt, with the shops in the order taken.
import { costOf, step } from "./solve.ts";

export const bestAlone = (() => {
  // region: best-alone
  function search(dist: number[][], K: number, M: number): number {
    const ranked = Array.from({ length: K }, (_, s) => s);
    ranked.sort((a, b) => costOf(dist, [a]) - costOf(dist, [b]));
    const picked = ranked.slice(0, M);
    const total = costOf(dist, picked);
    step("attempt", { picked, total, best: total });
    return total;
  }
  // endregion
  return search;
})();

export const bestNext = (() => {
  // region: best-next
  function search(dist: number[][], K: number, M: number): number {
    const picked: number[] = [];
    const closed = Array.from({ length: K }, (_, s) => s);
    while (picked.length < M) {
      const totals = closed.map((s) => costOf(dist, [...picked, s]));
      picked.push(...closed.splice(totals.indexOf(Math.min(...totals)), 1));
    }
    const total = costOf(dist, picked);
    step("attempt", { picked, total, best: total });
    return total;
  }
  // endregion
  return search;
})();
