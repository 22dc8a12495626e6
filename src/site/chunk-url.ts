import type { VitePlugin } from "../problems/vite-plugin.ts";

const QUERY = /\?chunk-url$/;

/** The development server's address for a file. */
export function servedAt(base: string, file: string): string {
  return `${base.replace(/\/$/, "")}/@fs/${file.replace(/^\//, "")}`;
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
        const { command, base } = this.environment.config;
        if (command === "serve" || this.environment.name !== "client") {
          return `export default ${JSON.stringify(servedAt(base, file))};`;
        }
        return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "chunk", id: file })};`;
      },
    },
  };
}
