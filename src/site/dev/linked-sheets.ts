import { posix } from "node:path";
import type { Plugin } from "vite";
import { ENGINE } from "../build/engine.ts";
import { servedAt } from "../chunk-url.ts";

/**
 * Astro's search for styles would compile and inline each sheet that a page may link with `?url`. On
 * the server, such an import gets an id that does not look like a sheet's.
 */
export function linkedSheets(): Plugin {
  return {
    name: "puri:linked-sheets",
    enforce: "pre",
    applyToEnvironment: ({ config }) => config.consumer === "server",
    resolveId: {
      filter: { id: /^\..*\.css\?url$/ },
      handler(specifier, importer) {
        if (!importer?.startsWith(`${ENGINE}/`)) return undefined;
        return `\0${posix.join(importer, "..", specifier).replace(/css\?url$/, "sheet")}`;
      },
    },
    load: {
      filter: { id: /^\0.*\.sheet$/ },
      handler(id) {
        const file = id.slice(1).replace(/sheet$/, "css");
        return `export default ${JSON.stringify(servedAt(this.environment.config, file))};`;
      },
    },
  };
}
