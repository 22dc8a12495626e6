import { builtinModules } from "node:module";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Plugin } from "vite";
import { ENGINE } from "../build/engine.ts";
import { slashed } from "../build/files.ts";
import { configFile } from "../build/load-site.ts";
import { plainModules } from "./plain-modules.ts";

/** To Node this is the same as `file:///`. Vite can tell it apart, and takes it for a built-in module. */
const FOR_NODE = "file://localhost/";

/** Node keeps a module for good, so from then on the engine goes through Vite. */
let isEngineEdited = false;

/**
 * Lets Node load the server's modules that need nothing of Vite. Vite takes about ten times as long over
 * each, a note needs a thousand, and Node has many of them already.
 */
export function nodeImports(): Plugin {
  const isPlain = plainModules();
  /** Astro's packages are installed once, so each name need be resolved only once. */
  const packages = new Map<string, string>();
  return {
    name: "puri:node-imports",
    enforce: "pre",
    apply: "serve",
    applyToEnvironment: ({ config }) => config.consumer === "server",
    configEnvironment(name) {
      if (name === "client") return undefined;
      return {
        resolve: { builtins: [...builtinModules, /^node:/, new RegExp(`^${FOR_NODE}`)] },
        // The rest are transformed side by side, and not each as its turn comes to run.
        dev: { preTransformRequests: true },
      };
    },
    configureServer(server) {
      server.watcher.on("change", (path) => {
        if (isEngineEdited || !slashed(path).startsWith(`${ENGINE}/`) || !isPlain(slashed(path)))
          return;
        isEngineEdited = true;
        // Astro restarts for this. Vite's own restart would leave the notes unwatched.
        server.watcher.emit("change", configFile(server.config.root));
      });
    },
    resolveId: {
      filter: { id: /^(\.\.?\/.+\.(js|tsx?)$|astro\/|@astrojs\/|puri-notes|file:\/\/localhost\/)/ },
      async handler(specifier, importer, options) {
        if (specifier.startsWith(FOR_NODE)) return { id: specifier, external: true };
        // Vite names index.html as the importer of an entry, which its own runner must load.
        if (!importer || importer.endsWith(".html")) return undefined;
        const file = specifier.startsWith(".")
          ? slashed(resolve(dirname(importer), specifier))
          : (packages.get(specifier) ?? (await this.resolve(specifier, importer, options))?.id);
        if (!file || !isPlain(file) || (isEngineEdited && file.startsWith(`${ENGINE}/`)))
          return undefined;
        if (!specifier.startsWith(".")) packages.set(specifier, file);
        return { id: pathToFileURL(file).href.replace("file:///", FOR_NODE), external: true };
      },
    },
  };
}
