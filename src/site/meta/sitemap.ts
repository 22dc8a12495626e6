import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import { filesIn } from "../build/files.ts";

/** As HeadMeta.astro writes them. Their addresses are escaped already, in a way that XML shares. */
const CANONICAL = /<link rel="canonical" href="([^"]+)"/;
const ALTERNATE = /<link rel="alternate" hreflang="([^"]+)" href="([^"]+)"/g;

/** A page's entry in the sitemap. An unlisted page has no canonical link, and so no entry. */
function sitemapEntry(html: string): string | undefined {
  const address = CANONICAL.exec(html)?.[1];
  if (!address) return;
  const alternates = [...html.matchAll(ALTERNATE)].map(
    ([, language, href]) => `<xhtml:link rel="alternate" hreflang="${language}" href="${href}"/>`,
  );
  return `<url><loc>${address}</loc>${alternates.join("")}</url>`;
}

/** Writes `sitemap.xml` from the built pages, so that it cannot disagree with them. */
export function sitemap(): AstroIntegration {
  let authorsOwn: string;
  return {
    name: "puri:sitemap",
    hooks: {
      "astro:config:done"({ config }) {
        authorsOwn = fileURLToPath(config.publicDir);
      },
      "astro:build:done"({ dir }) {
        if (existsSync(join(authorsOwn, "sitemap.xml"))) return;
        const folder = fileURLToPath(dir);
        const entries = new Set<string>();
        for (const file of filesIn(folder)) {
          if (basename(file) !== "index.html" || existsSync(join(authorsOwn, file))) continue;
          // Latin-1 keeps each byte as it is, so only the entry need be decoded.
          const entry = sitemapEntry(readFileSync(join(folder, file), "latin1"));
          if (entry) entries.add(Buffer.from(entry, "latin1").toString());
        }
        const lines = [
          '<?xml version="1.0" encoding="UTF-8"?>',
          '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
          ...[...entries].sort(),
          "</urlset>\n",
        ];
        writeFileSync(join(folder, "sitemap.xml"), lines.join("\n"));
      },
    },
  };
}
