/** The places of the first two items that have the same key. */
export function firstRepeat<T>(items: T[], keyOf: (item: T) => unknown): number[] | undefined {
  const seen = new Map<unknown, number>();
  for (const [at, item] of items.entries()) {
    const earlier = seen.get(keyOf(item));
    if (earlier !== undefined) return [earlier, at];
    seen.set(keyOf(item), at);
  }
  return undefined;
}

/** Adds what `draw` gives and `admits` allows, up to `count`. When room runs out it adds anything. */
export function fillUnique<T>(
  items: T[],
  count: number,
  draw: (isRetry: boolean) => T,
  admits: (item: T) => boolean,
): T[] {
  const all = [...items];
  // Enough to fill every place of a board, which takes about n ln n draws.
  let retries = 20 * count + 100;
  while (all.length < count) {
    let item = draw(false);
    while (!admits(item) && retries-- > 0) item = draw(true);
    all.push(item);
  }
  return all;
}
