import { existsSync, readdirSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import type { Plugin, PluginOption } from "vite";
import { type EditedModule, editedModule } from "../../problems/edits/modules.ts";
import { solverFolders } from "../../problems/vite-plugin.ts";
import { cached, dependOn } from "../cache/cached.ts";
import { sourceTexts } from "../code/source-texts.ts";
import { ENGINE } from "./engine.ts";
import { slashed } from "./files.ts";
import { configFile } from "./load-site.ts";

/** Lets the engine import the site's config, whose path it cannot know. */
function siteConfig(root: string): Plugin {
  return {
    name: "puri:site-config",
    resolveId: {
      filter: { id: /^virtual:puri\/site$/ },
      handler: () => slashed(configFile(root)),
    },
    // A save restarts the server, which reloads each page. An earlier reload would be cut off.
    hotUpdate: ({ file }) => (file === slashed(configFile(root)) ? [] : undefined),
  };
}

/**
 * In release 0.1 an author's pages lay among the engine's files, and imported them by relative
 * paths such as `../site/layouts/Page.astro`. Where the site has no such file, the engine's is used.
 */
function engineBesideOwnSource(root: string): Plugin {
  const source = join(root, "src");
  return {
    name: "puri:own-source",
    enforce: "pre",
    resolveId: {
      filter: { id: /^\.\.?\// },
      handler(specifier, importer) {
        if (!importer?.startsWith(`${slashed(source)}/`)) return undefined;
        const wanted = resolve(dirname(importer), specifier);
        const inEngine = join(ENGINE, relative(source, wanted));
        return !existsSync(wanted) && existsSync(inEngine) ? this.resolve(inEngine) : undefined;
      },
    },
  };
}

function cachedEdit(file: string, query: string): Promise<EditedModule | undefined> {
  return cached(["edit", file, query], () => {
    const folder = dependOn(dirname(file));
    for (const name of readdirSync(folder)) dependOn(join(folder, name));
    return editedModule(file, query);
  });
}

/** What Vite needs to resolve imports between the engine and the site at `root`. */
export function siteImports(root: string): PluginOption[] {
  const isInstalled = relative(ENGINE, join(root, "src")) !== "";
  return [
    siteConfig(root),
    sourceTexts(root),
    solverFolders(cachedEdit),
    isInstalled && engineBesideOwnSource(root),
  ];
}
