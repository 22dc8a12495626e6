import { compareDifficulty } from "./difficulty.ts";

export const orders = ["date", "number", "difficulty"] as const;
export type Order = (typeof orders)[number];

/** Reorders a list that is newest first. Notes that lack the field come last. */
export function sortNotes<
  Item extends { entry: { data: { number?: number; difficulty?: string } } },
>(notes: Item[], order: Order): Item[] {
  if (order === "date") return notes;
  return notes.toSorted(({ entry: { data: a } }, { entry: { data: b } }) => {
    if (order === "number" && a.number && b.number) return a.number - b.number;
    if (order === "difficulty" && a.difficulty && b.difficulty) {
      return compareDifficulty(a.difficulty, b.difficulty);
    }
    return Number(!a[order]) - Number(!b[order]);
  });
}
