import { categoryKey } from "../content/tags.ts";

/**
 * Puts a category's names into another language, as far as translated notes tell: each pair is one
 * note's category in both. A name that those notes translate in different ways stays as it is.
 */
export function categoryTranslator(pairs: [string[], string[]][]): (path: string[]) => string[] {
  const keyAt = (path: string[], depth: number): string => categoryKey(path.slice(0, depth + 1));
  const uses = pairs
    .filter(([from, to]) => from.length === to.length)
    .flatMap(([from, to]) =>
      to.map((name, depth) => ({ name, from: keyAt(from, depth), to: keyAt(to, depth) })),
    );
  const names = new Map<string, string>();
  for (const [key, [first, ...rest]] of Map.groupBy(uses, ({ from }) => from)) {
    if (rest.every(({ to }) => to === first.to)) names.set(key, first.name);
  }
  return (path) => path.map((name, depth) => names.get(keyAt(path, depth)) ?? name);
}
