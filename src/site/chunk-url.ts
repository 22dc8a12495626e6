import { posix } from "node:path";
import type { VitePlugin } from "../problems/vite-plugin.ts";

const QUERY = /\?chunk-url$/;

/** The development server's address for a file, as Vite spells it. */
export function servedAt({ base, root }: { base: string; root: string }, file: string): string {
  return posix.join(base, file.startsWith(`${root}/`) ? file.slice(root.length) : `@fs/${file}`);
}

/**
 * `import url from "./worker.ts?chunk-url"` makes a file one more entry of the page's own bundle.
 * Vite bundles a worker apart, so the reader would download each solver a second time for it.
 */
export function chunkUrl(): VitePlugin {
  return {
    name: "puri:chunk-url",
    enforce: "pre",
    load: {
      filter: { id: QUERY },
      handler(id) {
        const file = id.replace(QUERY, "");
        const { config, name } = this.environment;
        if (config.command === "serve" || name !== "client") {
          return `export default ${JSON.stringify(servedAt(config, file))};`;
        }
        return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "chunk", id: file })};`;
      },
    },
  };
}
