import type { Message } from "./messages.ts";

/** The edit distance between two words. Swapping two adjacent letters counts as one edit. */
export function editDistance(from: string, to: string): number {
  const table: number[][] = [];
  for (let i = 0; i <= from.length; i++) {
    const row = [i];
    table.push(row);
    for (let j = 1; j <= to.length; j++) {
      if (i === 0) {
        row.push(j);
        continue;
      }
      const change = table[i - 1][j - 1] + Number(from[i - 1] !== to[j - 1]);
      const isSwap = i > 1 && j > 1 && from[i - 1] === to[j - 2] && from[i - 2] === to[j - 1];
      row.push(
        Math.min(
          change,
          row[j - 1] + 1,
          table[i - 1][j] + 1,
          isSwap ? table[i - 2][j - 2] + 1 : change,
        ),
      );
    }
  }
  return table[from.length][to.length];
}

/** The candidate that `word` most likely meant: a near spelling, or one that starts with it. */
export function suggest(word: string, candidates: Iterable<string>): string | undefined {
  const typed = word.toLowerCase();
  const tolerance = Math.max(1, Math.floor(typed.length / 3));
  let best: string | undefined;
  let least = tolerance + 1;
  for (const candidate of candidates) {
    const name = candidate.toLowerCase();
    // A prefix match ranks behind every near spelling.
    let cost = typed.length > 2 && name.startsWith(typed) ? tolerance + 0.5 : least;
    if (Math.abs(name.length - typed.length) <= tolerance)
      cost = Math.min(cost, editDistance(typed, name));
    if (cost < least) [best, least] = [candidate, cost];
  }
  return best;
}

export function didYouMean(near: string): Message {
  return { en: `Did you mean "${near}"?`, ko: `"${near}"의 오타인가요?` };
}
