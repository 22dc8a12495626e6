import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AstroConfig, AstroIntegration } from "astro";
import { localized } from "../../core/messages.ts";
import type { SiteLocation } from "../markdown/published-url.ts";
import { deadLinks } from "./dead-links.ts";
import { filesIn } from "./files.ts";
import { withPolicy } from "./policy.ts";
import { report } from "./report.ts";
import { scan } from "./scan.ts";

/**
 * Reads each built page once, to give it its policy and to check its links. It adds the programming
 * languages that the pages can run to `runs`.
 */
export function finishPages(layout: SiteLocation, runs: Set<string>): AstroIntegration {
  let config: AstroConfig;
  return {
    name: "puri:pages",
    hooks: {
      "astro:config:done": (done) => {
        config = done.config;
      },
      "astro:build:done": ({ dir, logger }) => {
        const dist = fileURLToPath(dir);
        const files = new Set(filesIn(dist));
        const authorsOwn = new Set(filesIn(fileURLToPath(config.publicDir)));
        const ids = new Map<string, Set<string>>();
        const links = new Map<string, Set<string>>();
        for (const file of files) {
          // An author's own page may make its anchors by script, so those go unchecked too.
          if (!file.endsWith(".html") || authorsOwn.has(file)) continue;
          const html = readFileSync(join(dist, file), "utf8");
          const found = scan(html);
          ids.set(file, found.ids);
          links.set(file, found.links);
          for (const language of found.runs) runs.add(language);
          writeFileSync(join(dist, file), withPolicy(html, found));
          for (const markup of found.hasPolicy ? [] : found.blocked) {
            logger.warn(
              localized({
                en: `${file}: the content security policy blocks ${markup}. Link to it instead, or put it in an HTML file of your own in public/.`,
                ko: `${file}: 콘텐츠 보안 정책 때문에 ${markup} 부분이 차단됩니다. 링크로 바꾸거나, HTML 파일을 따로 만들어 public/에 넣으세요.`,
              }),
            );
          }
        }

        const built = { base: layout.base, files, ids };
        const dead = [...links].flatMap(([page, found]) => deadLinks(page, found, built));
        if (dead.length === 0) return;
        throw Object.assign(new Error(report(dead, built, layout)), { stack: "" });
      },
    },
  };
}
