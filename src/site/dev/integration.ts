import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import { freshServer } from "./fresh-server.ts";
import { highlightInThread } from "./highlighter-thread.ts";
import { lateImports } from "./late-imports.ts";
import { linkedSheets } from "./linked-sheets.ts";
import { missedReloads } from "./missed-reloads.ts";
import { missedSaves } from "./missed-saves.ts";
import { staleModules } from "./stale-modules.ts";
import { lightWatching } from "./watching.ts";

/** Adds the pages that exist only under `astro dev`, and makes every page follow a save. */
export function devPages(): AstroIntegration {
  return {
    name: "puri:dev-pages",
    hooks: {
      "astro:config:setup": ({ command, config, injectRoute, updateConfig }) => {
        if (command !== "dev") return;
        injectRoute({
          pattern: "/dev/scenes",
          entrypoint: new URL("Scenes.astro", import.meta.url),
        });
        startModuleList(config.root);
        const root = fileURLToPath(config.root);
        highlightInThread(root);
        updateConfig({
          vite: {
            plugins: [
              freshServer(),
              lateImports(),
              lightWatching(root),
              linkedSheets(),
              missedReloads(),
              missedSaves(),
              staleModules(),
            ],
          },
        });
      },
    },
  };
}

/**
 * Astro lists the `.mdx` notes in a file. If there is none yet, it serves an empty list until it
 * is restarted, and a site's first such note cannot be shown.
 */
function startModuleList(root: URL): void {
  const list = new URL(".astro/content-modules.mjs", root);
  if (existsSync(list)) return;
  mkdirSync(new URL(".", list), { recursive: true });
  writeFileSync(list, "export default new Map();");
}
