import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroConfig, AstroIntegration } from "astro";
import { memo } from "../../core/memo.ts";
import { cached } from "../cache/cached.ts";
import type { Site } from "../config.ts";
import { hostsOf } from "../custom/hosts.ts";
import type { SiteLocation } from "../markdown/published-url.ts";
import { type Blocked, blockedIn, blockedWarnings } from "./blocked.ts";
import { deadLinks } from "./dead-links.ts";
import { filesIn } from "./files.ts";
import { withPolicy } from "./policy.ts";
import { report } from "./report.ts";
import { scan } from "./scan.ts";

/**
 * Reads each built page once, to give it its policy and to check its links. It adds the programming
 * languages that the pages can run to `runs`.
 */
export function finishPages(site: Site, layout: SiteLocation, runs: Set<string>): AstroIntegration {
  let config: AstroConfig;
  return {
    name: "puri:pages",
    hooks: {
      "astro:config:done": (done) => {
        config = done.config;
      },
      "astro:build:done": async ({ dir, logger }) => {
        const dist = fileURLToPath(dir);
        const files = new Set(filesIn(dist));
        const authorsOwn = new Set(filesIn(fileURLToPath(config.publicDir)));
        const ids = new Map<string, Set<string>>();
        const links = new Map<string, Set<string>>();
        const hosts = hostsOf([...(site.allowedHosts ?? []), config.site ?? site.url]);
        const blocked: Blocked[] = [];
        for (const file of files) {
          // An author's own page may make its anchors by script, so those go unchecked too.
          if (!file.endsWith(".html") || authorsOwn.has(file)) continue;
          const page = readFileSync(join(dist, file));
          const found = await cached(["scan", page], () => scan(page.toString()));
          ids.set(file, found.ids);
          links.set(file, found.links);
          for (const language of found.runs) runs.add(language);
          // The page only grows. Emptying it first would make ext4 write it to the disk at once.
          writeFileSync(join(dist, file), withPolicy(page, found, site), { flag: "r+" });
          blocked.push(...blockedIn(file, found, hosts));
        }
        for (const warning of blockedWarnings(blocked, layout.root)) logger.warn(warning);

        const built = { base: layout.base, files, ids };
        // A link from the root leads to the same place on every page, and most links are such.
        const isAlive = memo((link) => deadLinks("", [link], built).length === 0);
        const dead = [...links].flatMap(([page, found]) => {
          const doubtful = [...found].filter((link) => !link.startsWith("/") || !isAlive(link));
          return deadLinks(page, doubtful, built);
        });
        if (dead.length === 0) return;
        throw Object.assign(new Error(report(dead, built, layout)), { stack: "" });
      },
    },
  };
}
