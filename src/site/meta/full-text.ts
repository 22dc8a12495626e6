import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroConfig, AstroIntegration } from "astro";
import { decodeXML } from "entities";
import type { Language } from "../../core/text.ts";
import { cached } from "../cache/cached.ts";
import { cdata } from "./escape.ts";
import { feedContent } from "./feed-content.ts";

/** Older notes have their summaries alone, or a large blog's feed would run to megabytes. */
const WITH_TEXT = 20;
const ITEM = /<item>.*?(?=<\/item>)/gs;

/** Adds each of the newest notes' text to the feeds, from its built page. */
export function fullTextFeeds(languages: readonly Language[]): AstroIntegration {
  let config: AstroConfig;
  return {
    name: "puri:feeds",
    hooks: {
      "astro:config:done"(done) {
        config = done.config;
      },
      async "astro:build:done"({ dir }) {
        const dist = fileURLToPath(dir);
        const base = config.base.replace(/\/$/, "");
        for (const [at, language] of languages.entries()) {
          const name = join(at === 0 ? "" : language, "rss.xml");
          if (existsSync(join(fileURLToPath(config.publicDir), name))) continue;
          const withText = async (item: string): Promise<string> => {
            const address = decodeXML(/<link>(.*?)<\/link>/.exec(item)?.[1] ?? "");
            const path = decodeURIComponent(new URL(address).pathname).slice(
              decodeURI(base).length,
            );
            const page = readFileSync(join(dist, path, "index.html"));
            const content = await cached(["feed", page, address], () =>
              feedContent(page.toString(), address),
            );
            return `${item}<content:encoded>${cdata(content)}</content:encoded>`;
          };
          const feed = readFileSync(join(dist, name), "utf8");
          const items = await Promise.all(
            (feed.match(ITEM) ?? []).slice(0, WITH_TEXT).map(withText),
          );
          writeFileSync(
            join(dist, name),
            feed.replace(ITEM, (item) => items.shift() ?? item),
          );
        }
      },
    },
  };
}
