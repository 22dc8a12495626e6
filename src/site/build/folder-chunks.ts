import { existsSync, globSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { VitePlugin } from "../../problems/vite-plugin.ts";
import { slashed } from "./files.ts";

declare global {
  /** The built file of each solver folder, by slug. The pages are rendered after it is written. */
  var puriFolderChunks: Record<string, string> | undefined;
}

const QUERY = "?folder";

/** Its solver comes with it, and its figures when they are asked for. */
function folderModule(folder: string): string {
  const has = (file: string): boolean => existsSync(join(folder, file));
  const solver = has("fast.ts") ? "fast.ts" : "solve.ts";
  const files = ["problem.ts", solver].filter(has);
  return [
    ...files.map((file, at) => `import * as file${at} from "./${file}";`),
    "export const files = {",
    ...files.map((file, at) => `"${file}": async () => file${at},`),
    has("figures.ts") ? '"figures.ts": () => import("./figures.ts"),' : "",
    "};",
  ].join("\n");
}

/**
 * Gives each solver folder a module, `problem.ts?folder`, whose address its pages carry. A table
 * of every folder in the shared script would make each note heavier with every note that is added.
 */
export function folderChunks(root: string): VitePlugin {
  const emitted = new Map<string, string>();
  return {
    name: "puri:folder-chunks",
    enforce: "pre",
    applyToEnvironment: ({ name }) => name === "client",
    buildStart() {
      if (this.environment.config.command !== "build") return;
      for (const file of globSync("solvers/*/problem.ts", { cwd: root })) {
        const id = slashed(join(root, file)) + QUERY;
        const chunk = this.emitFile({ type: "chunk", id, preserveSignature: "allow-extension" });
        emitted.set(basename(dirname(file)).normalize("NFC"), chunk);
      }
    },
    load: {
      filter: { id: /\/problem\.ts\?folder$/ },
      handler: (id) => folderModule(dirname(id)),
    },
    generateBundle() {
      const names = [...emitted].map(([slug, chunk]) => [slug, this.getFileName(chunk)]);
      globalThis.puriFolderChunks = Object.fromEntries(names);
    },
  };
}
