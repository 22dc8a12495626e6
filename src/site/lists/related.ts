/** Within a tag, only this many notes on either side count, which keeps the work linear. */
const REACH = 12;
const SHOWN = 3;

/**
 * For each item, those that share most groups with it. A small group counts for more than a large
 * one, and a near neighbour in the group breaks a tie.
 */
export function relatedWithin<Item>(groups: Item[][]): Map<Item, Item[]> {
  const scores = new Map<Item, Map<Item, number>>();
  for (const group of groups) {
    for (const [index, item] of group.entries()) {
      const own = scores.get(item) ?? new Map<Item, number>();
      scores.set(item, own);
      const last = Math.min(group.length - 1, index + REACH);
      for (let at = Math.max(0, index - REACH); at <= last; at++) {
        if (at === index) continue;
        const weight = 1 / Math.log(1 + group.length) - Math.abs(at - index) * 1e-6;
        own.set(group[at], (own.get(group[at]) ?? 0) + weight);
      }
    }
  }
  const best = (own: Map<Item, number>): Item[] =>
    [...own]
      .sort((a, b) => b[1] - a[1])
      .slice(0, SHOWN)
      .map(([other]) => other);
  return new Map([...scores].map(([item, own]) => [item, best(own)]));
}
