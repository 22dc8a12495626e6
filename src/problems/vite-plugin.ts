import type { ViteUserConfig } from "astro";
import { type EditedModule, MAY_BE_EDITED } from "./edits/modules.ts";
import { releasedImport } from "./released-imports.ts";

/** Taken from Astro, so that it is a plugin of the Vite that Astro runs. */
export type VitePlugin = NonNullable<ViteUserConfig["plugins"]>[number];

/** What Vite needs to load solver folders, in a build, under `npm start` and in Vitest. */
export function solverFolders(
  moduleFor: (file: string, query: string) => Promise<EditedModule | undefined>,
): VitePlugin {
  return {
    name: "puri:solver-folders",
    enforce: "pre",
    resolveId: {
      filter: { id: /\/(src|_common)\// },
      handler(specifier, importer) {
        const file = importer && releasedImport(specifier, importer);
        return file ? this.resolve(file) : undefined;
      },
    },
    load: {
      filter: { id: MAY_BE_EDITED },
      async handler(id) {
        const [file, query = ""] = id.split("?");
        const module = await moduleFor(file, query);
        for (const each of module?.madeFrom ?? []) this.addWatchFile(each);
        return module && { code: module.source, moduleType: "js" };
      },
    },
  };
}
