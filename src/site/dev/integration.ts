import { fileURLToPath } from "node:url";
import type { AstroIntegration } from "astro";
import { freshServer } from "./fresh-server.ts";
import { highlightInThread } from "./highlighter-thread.ts";
import { lateImports } from "./late-imports.ts";
import { linkedSheets } from "./linked-sheets.ts";
import { missedReloads } from "./missed-reloads.ts";
import { missedSaves } from "./missed-saves.ts";
import { moduleList } from "./module-list.ts";
import { movedFiles } from "./moved-files.ts";
import { noteErrors } from "./note-errors.ts";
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
        const root = fileURLToPath(config.root);
        highlightInThread(root);
        updateConfig({
          vite: {
            plugins: [
              freshServer(),
              lateImports(),
              lightWatching(root),
              linkedSheets(),
              movedFiles(),
              // After the wait, to see what was written during it.
              moduleList(root),
              missedReloads(),
              missedSaves(),
              noteErrors(root),
              staleModules(),
            ],
          },
        });
      },
    },
  };
}
