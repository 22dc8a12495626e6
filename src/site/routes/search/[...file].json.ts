import { writeFileSync } from "node:fs";
import type { APIRoute, GetStaticPaths } from "astro";
import { writeDirect } from "../../build/write-direct.ts";
import { cached } from "../../cache/cached.ts";
import { developing } from "../../content/per-build.ts";
import { allArticles } from "../../search/articles.ts";
import { buildIndex } from "../../search/build-index.ts";
import { keysOf } from "../../search/postings.ts";

export const getStaticPaths: GetStaticPaths = async () => {
  const articles = await allArticles();
  const keys = articles.map((article) =>
    cached(["keys", JSON.stringify(article)], () => keysOf(article)),
  );
  const files = [...buildIndex(articles, await Promise.all(keys))];
  if (developing) return files.map(([file, json]) => ({ params: { file }, props: { json } }));
  for (const [name, json] of files) {
    writeDirect(`search/${name}.json`, (file) => writeFileSync(file, json));
  }
  return [];
};

export const GET: APIRoute = ({ props }) =>
  new Response(props.json, { headers: { "Content-Type": "application/json" } });
