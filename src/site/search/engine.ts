import type { Language } from "../../core/text.ts";
import {
  type Article,
  articleFile,
  CATALOG_FILE,
  type Catalog,
  PLACE,
  PLACES,
  type Shard,
  shardFile,
} from "./format.ts";
import { match, type Result, worth } from "./match.ts";
import type { Range } from "./pattern.ts";
import { interpretations, type Reading, type Term } from "./query.ts";

/** Gives the parsed index file of that name. */
export type Load = <File>(name: string) => Promise<File>;

export interface Findings {
  results: Result[];
  /** Present while articles that may match are still unread. It gives a longer list. */
  more?: () => Promise<Findings>;
}

/** These bound what one search downloads, however long the query and large the site. */
const PAGE = { results: 5, characters: 120_000 };
const LOOKUPS = 12;
/** With a result in hand, a page reads no more than this share of a site, or one article a result. */
const SHARE = 0.1;

/** A number for each article that is still in the running. */
type Scores = Map<number, number>;

function union(all: Scores[]): Scores {
  const best: Scores = new Map();
  for (const [id, score] of all.flatMap((scores) => [...scores])) {
    best.set(id, Math.max(score, best.get(id) ?? 0));
  }
  return best;
}

function intersection(all: Scores[], combine: (...scores: number[]) => number): Scores {
  const ids = [...(all[0]?.keys() ?? [])].filter((id) => all.every((scores) => scores.has(id)));
  return new Map(ids.map((id) => [id, combine(...all.map((scores) => scores.get(id) ?? 0))]));
}

/** The articles with a key in the range, each with its best place. */
async function lookUp([first, last]: Range, catalog: Catalog, load: Load): Promise<Scores> {
  const { shards, edition } = catalog;
  const wanted = shards.flatMap((start, at) =>
    start <= last && (shards[at + 1] ?? "\uffff") > first ? [shardFile(edition, at)] : [],
  );
  const places: Scores = new Map();
  for (const shard of await Promise.all(wanted.map((name) => load<Shard>(name)))) {
    for (const [key, steps] of Object.entries(shard)) {
      if (key < first || key > last) continue;
      let id = 0;
      for (const step of steps) {
        id += Math.floor(step / PLACES);
        places.set(id, Math.max(step % PLACES, places.get(id) ?? 0));
      }
    }
  }
  return places;
}

/** The articles that may hold every term, each with the most that it could score. */
async function candidates(terms: Term[], catalog: Catalog, load: Load): Promise<Scores> {
  const asked = terms.slice(0, LOOKUPS / 2);
  const share = Math.floor(LOOKUPS / asked.length);
  const ofReading = async ({ patterns, trust }: Reading): Promise<Scores> => {
    const [head, ...rest] = patterns.flatMap(({ keys }) => keys).slice(0, share);
    // A term's readings mostly begin alike, so a wrong guess ends here at no cost.
    const found = head ? await lookUp(head, catalog, load) : new Map();
    if (found.size === 0) return found;
    const others = await Promise.all(rest.map((range) => lookUp(range, catalog, load)));
    return intersection([found, ...others], (...places) => worth(Math.min(...places), trust));
  };
  const each = asked.map(async (term) => union(await Promise.all(term.map(ofReading))));
  const mean = (...scores: number[]): number => scores.reduce((a, b) => a + b) / scores.length;
  return intersection(await Promise.all(each), mean);
}

/** Notes named by the query come first, then those in the reader's language, then the best. */
export async function search(query: string, language: Language, load: Load): Promise<Findings> {
  const catalog = await load<Catalog>(CATALOG_FILE);
  const isOwn = (id: number): number => Number(catalog.articles[id]?.[0] === language);
  const inTitle = (score: number): number => Number(score > worth(PLACE.tag, 1));
  let unfinished: Findings | undefined;
  let allowance = PAGE.characters;

  const read = async (terms: Term[], queue: number[], earlier: Result[]): Promise<Findings> => {
    const page: Result[] = [];
    let next = 0;
    const enough = Math.max(PAGE.results, catalog.articles.length * SHARE);
    const wantsMore = (): boolean =>
      page.length === 0 || (page.length < PAGE.results && next < enough);
    while (wantsMore() && next < queue.length && allowance > 0) {
      const batch: Promise<Article>[] = [];
      for (const id of queue.slice(next, next + PAGE.results - page.length)) {
        if (allowance <= 0) break;
        allowance -= catalog.articles[id]?.[1] ?? 0;
        batch.push(load<Article>(articleFile(catalog.edition, id)));
      }
      next += batch.length;
      for (const article of await Promise.all(batch)) {
        const result = match(article, terms);
        // Translations share their titles and tags, so only its text can earn one a second place.
        const isListed = [...earlier, ...page].some((other) => other.article.slug === article.slug);
        if (result && (result.inText || !isListed)) page.push(result);
      }
    }
    const own = ({ article }: Result): number => Number(article.language === language);
    page.sort((a, b) => +b.named - +a.named || own(b) - own(a) || b.score - a.score);
    const results = [...earlier, ...page];
    if (next === queue.length) return { results };
    const more = (): Promise<Findings> => {
      allowance = PAGE.characters;
      return read(terms, queue.slice(next), results);
    };
    return { results, more };
  };

  for (const terms of interpretations(query)) {
    const queue = [...(await candidates(terms, catalog, load))]
      .sort(([a, x], [b, y]) => inTitle(y) - inTitle(x) || isOwn(b) - isOwn(a) || y - x || a - b)
      .map(([id]) => id);
    const findings = await read(terms, queue, []);
    if (findings.results.length > 0) return findings;
    if (findings.more) unfinished ??= findings;
  }
  return unfinished ?? { results: [] };
}
