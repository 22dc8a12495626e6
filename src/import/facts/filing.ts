import type { Facts } from "./facts.ts";
import type { SourceFrontMatter } from "./front-matter.ts";

const COVER_KEYS = [
  "cover cover.image cover_image coverimage image image.path image.src image.url image.feature",
  "thumbnail thumbnailurl featured_image featuredimage feature_image featureimage heroimage banner",
  "header.overlay_image header.image header.teaser images og_image ogimage",
].join(" ");
const ORDER_KEYS =
  "seriesorder series_order series_index series_weight series.index series.order series.part";
/** Chirpy shows two levels of categories. */
const LEVELS = 2;

/** The names in `Algorithms/Graphs`. Tistory has a name for having no category. */
export function categoryPath(text = ""): string[] | undefined {
  const path = text.split("/").flatMap((name) => name.trim() || []);
  return path.length === 0 || text.trim() === "카테고리 없음" ? undefined : path;
}

/** In a list, `CI/CD` is one name, but `BOJ/Java/` and `/BOJ/Java` are paths. */
function nested(names: string[]): string[] | undefined {
  const path = names.flatMap((name) => (/^\/|\/$/.test(name) ? (categoryPath(name) ?? []) : name));
  return path.length > 0 ? path : undefined;
}

/**
 * A note's category, series and cover. Jekyll's categories lie one inside another. Those of other
 * engines stand side by side, so all but the first become tags.
 */
export function filingOf(
  header: SourceFrontMatter,
  categories: string[],
  isJekyll: boolean,
): Pick<Facts, "category" | "series" | "seriesOrder" | "cover" | "coverAlt"> & { tags: string[] } {
  const names = categories.flatMap((name) => name.trim() || []);
  const kept = names.slice(0, isJekyll ? LEVELS : 1);
  const isList = ["categories", "category"].some((key) => header.isList(key));
  const [series, ...otherSeries] = header.take("series series.name series.title 시리즈");
  const [order] = series ? header.take(ORDER_KEYS, (value) => /^\d{1,9}$/.test(value)) : [];
  const [cover] = header.take(COVER_KEYS, (value) => /[./]/.test(value));
  return {
    category: kept.length > 1 || (isList && kept.length > 0) ? nested(kept) : categoryPath(kept[0]),
    tags: [...names.slice(kept.length), ...otherSeries],
    series,
    seriesOrder: order ? Number(order) : undefined,
    // Obsidian names a file as [[a.png]].
    cover: cover?.replace(/^!?\[\[([^|]*).*\]\]$/, "$1"),
    coverAlt: cover && header.take("coveralt cover.alt image.alt")[0],
  };
}
