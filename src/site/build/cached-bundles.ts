import { globSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import type { Plugin } from "vite";
import { cached, dependOn } from "../cache/cached.ts";
import { ENGINE } from "./engine.ts";

/** What decides a bundle besides its modules. The engine's globs list the solver folders. */
const SITE_FILES = ["astro.config.*", "tsconfig.json", "solvers/**"];

interface Bundle {
  entry: string;
  /** By path in the build, with those of the workers that it starts. */
  files: Map<string, string | Uint8Array>;
  modules: string[];
}

/**
 * Vite bundles each `?worker&url` import apart, in every build. `reuse` keeps the engine's own between
 * builds, and `record` is the worker's plugin that it learns their files from.
 */
export function cachedBundles(root: string): { reuse: Plugin; record: () => Plugin } {
  let recording: Bundle | undefined;
  // One at a time, since a worker's plugin cannot tell which import it serves.
  let queue: Promise<unknown> = Promise.resolve();

  function recorded(bundleIt: () => Promise<unknown>): Promise<Bundle> {
    const bundle: Bundle = { entry: "", files: new Map(), modules: [] };
    const done = queue.then(() => {
      recording = bundle;
      return bundleIt();
    });
    queue = done.catch(() => {}).then(() => (recording = undefined));
    return done.then(() => bundle);
  }

  const record = (): Plugin => ({
    name: "puri:record-bundle",
    generateBundle: {
      order: "post",
      handler(_options, output) {
        if (!recording) return;
        recording.modules.push(...this.getModuleIds());
        for (const file of Object.values(output)) {
          recording.files.set(file.fileName, file.type === "chunk" ? file.code : file.source);
          // A worker that it starts is finished before it, so the last entry is its own.
          if (file.type === "chunk" && file.isEntry) recording.entry = file.fileName;
        }
      },
    },
  });

  const reuse: Plugin = {
    name: "puri:cached-bundles",
    apply: "build",
    enforce: "pre",
    applyToEnvironment: ({ name, config }) => name === "client" && !config.build.sourcemap,
    load: {
      filter: { id: /\?worker&url$/ },
      async handler(id) {
        if (!id.startsWith(`${ENGINE}/`)) return undefined;
        const { base, define, env, build } = this.environment.config;
        const settings = JSON.stringify([base, define, env, build.assetsDir, build.minify]);
        let isFresh = false;
        const { entry, files } = await cached(["bundle", id, settings], async () => {
          isFresh = true;
          // The glob finds nothing while this folder is absent.
          dependOn(join(root, "solvers"));
          for (const file of globSync(SITE_FILES, { cwd: root })) dependOn(join(root, file));
          // Under another id, since this one is still being loaded.
          const { modules, ...bundle } = await recorded(() => this.load({ id: `${id}&fresh` }));
          for (const module of modules.filter(isAbsolute)) dependOn(module.split("?")[0]);
          return bundle;
        });
        // Vite still has what it has just bundled, and writes those files itself.
        if (isFresh) return undefined;
        let reference = "";
        for (const [fileName, source] of files) {
          const emitted = this.emitFile({ type: "asset", fileName, source });
          if (fileName === entry) reference = emitted;
        }
        return `export default import.meta.ROLLDOWN_FILE_URL_${reference};`;
      },
    },
  };
  return { reuse, record };
}
