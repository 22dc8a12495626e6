import { createHash } from "node:crypto";
import {
  type Article,
  articleFile,
  CATALOG_FILE,
  type Catalog,
  codeFile,
  shardFile,
} from "./format.ts";
import { type Keys, keysOf, postingsOf } from "./postings.ts";

/** Every file of the index, as JSON by name. A build brings the `keys` that it has kept. */
export function buildIndex(
  articles: Article[],
  keys: Keys[] = articles.map(keysOf),
): Map<string, string> {
  const edition = createHash("sha256").update(JSON.stringify(articles)).digest("hex").slice(0, 8);
  const files = new Map<string, string>();
  const add = (name: string, content: object): number => {
    const json = JSON.stringify(content);
    files.set(name, json);
    return json.length;
  };
  const catalog: Catalog = {
    edition,
    shards: [],
    articles: articles.map(({ code, ...prose }, id) => [
      prose.language,
      add(articleFile(edition, id), prose),
      code?.length ? add(codeFile(edition, id), code) : 0,
    ]),
  };

  const entries = postingsOf(keys).map(([key, postings]) => ({
    key,
    json: `${JSON.stringify(key)}:${JSON.stringify(postings)}`,
  }));
  // Shards grow in size and in number alike, which keeps both a shard and the catalog small.
  const total = entries.reduce((sum, { json }) => sum + json.length, 0);
  const capacity = 6 * Math.sqrt(total);
  let shard: string[] = [];
  let size = 0;
  for (const [at, { key, json }] of entries.entries()) {
    if (shard.length === 0) catalog.shards.push(key);
    shard.push(json);
    size += json.length;
    if (size < capacity && at < entries.length - 1) continue;
    files.set(shardFile(edition, catalog.shards.length - 1), `{${shard}}`);
    shard = [];
    size = 0;
  }
  return files.set(CATALOG_FILE, JSON.stringify(catalog));
}
