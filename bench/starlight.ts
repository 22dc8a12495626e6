import { cp, mkdtemp, realpath } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { write } from "../tests/support/scratch-site.ts";
import { installPackages } from "./install.ts";

export const VERSION = "0.43.3";
const PACKAGES = { "@astrojs/starlight": VERSION, astro: "7.5.1", sharp: "0.35.6" };

/** Starlight's defaults, in Korean. With a `site` it writes a sitemap, as Puri does. */
const FILES = {
  "package.json": JSON.stringify({
    type: "module",
    scripts: { build: "astro build" },
    dependencies: PACKAGES,
  }),
  "astro.config.mjs": `import starlight from "@astrojs/starlight";
export default {
  site: "https://example.org",
  integrations: [starlight({ title: "Notes", locales: { root: { label: "한국어", lang: "ko" } } })],
};`,
  "src/content.config.ts": `import { defineCollection } from "astro:content";
import { docsLoader } from "@astrojs/starlight/loaders";
import { docsSchema } from "@astrojs/starlight/schema";
export const collections = { docs: defineCollection({ loader: docsLoader(), schema: docsSchema() }) };`,
};

/** A temporary folder with a Starlight site of these notes, not yet built. */
export async function starlightSite(notes: Map<string, string>): Promise<string> {
  const installed = await installPackages(`starlight-${VERSION}`, PACKAGES);
  const root = await realpath(await mkdtemp(join(tmpdir(), "puri-starlight-")));
  // A copy, so that the caches in it start empty.
  const copying = { recursive: true, verbatimSymlinks: true };
  await cp(join(installed, "node_modules"), join(root, "node_modules"), copying);
  const pages = [...notes].map(([slug, text]) => [`src/content/docs/${slug}.md`, text]);
  await write(root, { ...FILES, ...Object.fromEntries(pages) });
  return root;
}
