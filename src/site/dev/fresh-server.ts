import { basename, posix } from "node:path";
import type { EnvironmentModuleNode, Plugin } from "vite";
import { SOURCE_ENDINGS } from "../../problems/sources.ts";

/**
 * Astro leaves a saved module alone on the server if the browser has it too. A solver runs on both
 * sides, so the first frames would go on being drawn by the old one. This marks it as changed, and
 * `stale-modules.ts` sees that it runs again.
 */
export function freshServer(): Plugin {
  return {
    name: "puri:fresh-server",
    hotUpdate: {
      // After Vite has added the modules whose globs match a new file.
      order: "post",
      handler({ file, modules, server, timestamp }) {
        const { environment } = this;
        const isSource = posix.matchesGlob(basename(file), `*.{tsx,${SOURCE_ENDINGS}}`);
        if (!isSource || !("runner" in environment) || modules.length === 0) return;
        const stale = new Set<EnvironmentModuleNode>();
        for (const module of modules) {
          environment.moduleGraph.invalidateModule(module, stale, timestamp, true);
        }
        // Which notes have a solver, and which programs exist, is kept with the routes.
        environment.hot.send("astro:content-changed", {});
        server.ws.send({ type: "full-reload" });
      },
    },
  };
}
