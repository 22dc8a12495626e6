import { fileURLToPath } from "node:url";
import mdx from "@astrojs/mdx";
import type { AstroIntegration } from "astro";
import { runJobInThread } from "./languages/thread.ts";
import { addressFrom, publishAt } from "./site/build/address.ts";
import { finishPages } from "./site/build/finish.ts";
import { engineRoutes } from "./site/build/inject-routes.ts";
import { configFile, followSite, loadSite } from "./site/build/load-site.ts";
import { viteConfig } from "./site/build/vite-config.ts";
import { resultCache } from "./site/cache/integration.ts";
import { customPages } from "./site/custom/integration.ts";
import { devPages } from "./site/dev/integration.ts";
import { judgeSandbox } from "./site/judge/integration.ts";
import { cachedProcessor } from "./site/markdown/cached-processor.ts";
import { markdownProcessor } from "./site/markdown/processor.ts";
import { fullTextFeeds } from "./site/meta/full-text.ts";
import { sitemap } from "./site/meta/sitemap.ts";
import { lendToPages } from "./site/traces/thread.ts";

const IMAGE_SERVICE = fileURLToPath(new URL("site/pictures/image-service.ts", import.meta.url));

/** Makes a site of the `site.config.ts`, `content/`, `solvers/` and `public/` in Astro's root. */
export default function puri(): AstroIntegration {
  return {
    name: "puri",
    hooks: {
      async "astro:config:setup"({ command, config, addWatchFile, injectRoute, updateConfig }) {
        const root = fileURLToPath(config.root);
        addWatchFile(configFile(root));
        await followSite(root);
        const site = await loadSite(root);
        const { url, languages, lineBreaks, codeLanguage } = site;
        const address = addressFrom(url, process.argv.slice(2), process.env);
        const location = { root, base: address.base, languages };
        const runs = new Set<string>();
        // An author may have chosen another in astro.config.mjs.
        const { service } = config.image;
        const isDefaultService =
          "entrypoint" in service && service.entrypoint === "astro/assets/services/sharp";

        lendToPages(runJobInThread);
        for (const route of engineRoutes(config.srcDir)) injectRoute(route);
        updateConfig({
          // Page links end in a slash (site/urls.ts). "always" would add one to each download too.
          trailingSlash: "ignore",
          // The default drops the spaces between the lines of a template.
          compressHTML: true,
          devToolbar: { enabled: false },
          ...(isDefaultService && { image: { service: { entrypoint: IMAGE_SERVICE } } }),
          markdown: {
            processor: cachedProcessor(
              markdownProcessor(location, { command, lineBreaks, codeLanguage }),
            ),
            // Fences go through the listings' highlighter instead, so that all code looks alike.
            syntaxHighlight: false,
          },
          integrations: [
            resultCache(root, { site, address }),
            publishAt(address),
            // Without `optimize`, a build of many notes takes about three times the memory.
            mdx({ optimize: true }),
            customPages(site, location),
            devPages(),
            sitemap(),
            fullTextFeeds(languages),
            finishPages(site, location, runs),
            // After finishPages, which fills `runs`. The sandbox has a policy of its own.
            judgeSandbox(runs),
          ],
          vite: viteConfig(root, command === "dev"),
        });
      },
    },
  };
}
