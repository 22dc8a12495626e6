import type { FrontMatter } from "../content/front-matter.ts";
import { tagKey } from "../content/tags.ts";

/** One note in one language. */
export interface Part extends Pick<FrontMatter, "title" | "date" | "series" | "seriesOrder"> {
  slug: string;
}

const { compare } = new Intl.Collator("en", { numeric: true });
const LAST = Number.MAX_SAFE_INTEGER;

/**
 * For each note of a series, the slugs of that series in order: by `seriesOrder`, date and title.
 * A note's translations tie their names for a series together, so every language has one list.
 */
export function groupSeries(parts: Part[]): Map<string, string[]> {
  const named = parts.filter(({ series }) => series);
  const keyOf = ({ series = "" }: Part): string => tagKey(series);
  const bySlug = Map.groupBy(named, ({ slug }) => slug);
  const byName = Map.groupBy(named, keyOf);
  const least = (slug: string, value: (part: Part) => number | undefined): number =>
    Math.min(...(bySlug.get(slug) ?? []).map((part) => value(part) ?? LAST));

  const lists = new Map<string, string[]>();
  for (const first of named) {
    if (lists.has(first.slug)) continue;
    // A set's iterator also visits what is added on the way.
    const keys = new Set([keyOf(first)]);
    const titles = new Map<string, string>();
    for (const key of keys) {
      for (const { slug, title } of byName.get(key) ?? []) {
        if (!titles.has(slug)) titles.set(slug, title);
        for (const version of bySlug.get(slug) ?? []) keys.add(keyOf(version));
      }
    }
    const list = [...titles]
      .map(([slug, title]) => ({
        slug,
        title,
        order: least(slug, (part) => part.seriesOrder),
        time: least(slug, (part) => part.date?.getTime()),
      }))
      .sort((a, b) => a.order - b.order || a.time - b.time || compare(a.title, b.title))
      .map(({ slug }) => slug);
    for (const slug of list) lists.set(slug, list);
  }
  return lists;
}
