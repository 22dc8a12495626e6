import { isAbsolute, join, relative } from "node:path";
import type { AstroIntegration } from "astro";
import type { Plugin } from "vite";
import { withBase } from "../base.ts";
import { slashed } from "../build/files.ts";
import type { Site } from "../config.ts";
import { configFailure } from "../config-errors.ts";
import type { SiteLocation } from "../markdown/published-url.ts";
import { customErrors } from "./check.ts";
import { ownFile } from "./own-files.ts";
import { listOf } from "./settings.ts";

/** Gives pages the addresses of the author's sheets. Vite bundles each, unless it is in public/. */
function customCss(site: Site, { root, base }: SiteLocation): Plugin {
  const lines = listOf(site.customCss).map((written, at) => {
    const file = ownFile(root, written) as string;
    const served = slashed(relative(join(root, "public"), file));
    return served.startsWith("../") || isAbsolute(served)
      ? `import sheet${at} from ${JSON.stringify(`${slashed(file)}?url`)};`
      : `const sheet${at} = ${JSON.stringify(withBase(encodeURI(served), base))};`;
  });
  return {
    name: "puri:custom-css",
    resolveId: { filter: { id: /^virtual:puri\/custom-css$/ }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: /^\0virtual:puri\/custom-css$/ },
      handler: () => `${lines.join("\n")}\nexport default [${lines.map((_, at) => `sheet${at}`)}];`,
    },
  };
}

/** Checks the files and tags that the config names, and links its style sheets. */
export function customPages(site: Site, location: SiteLocation): AstroIntegration {
  return {
    name: "puri:custom",
    hooks: {
      "astro:config:setup": async ({ command, addMiddleware, updateConfig }) => {
        if (command === "preview") return;
        const errors = await customErrors(site, location.root);
        if (errors.length > 0) throw configFailure(errors);
        updateConfig({ vite: { plugins: [customCss(site, location)] } });
        if (command !== "dev") return;
        addMiddleware({ order: "post", entrypoint: new URL("warn-blocked.ts", import.meta.url) });
      },
    },
  };
}
