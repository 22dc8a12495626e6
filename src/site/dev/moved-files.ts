import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { Plugin } from "vite";
import { NOTE_OR_IMAGE } from "../content/file-names.ts";

/** Astro writes its record of the notes 500 ms after the last change, and this allows for the writing. */
const RECORD_MS = 750;

/**
 * Astro's record still names a note or a cover that has just been renamed or deleted, and a page that
 * is made from it fails. Such a page waits for the new record.
 */
export function movedFiles(root: string): Plugin {
  const folder = join(root, "content/notes");
  return {
    name: "puri:moved-files",
    configureServer({ middlewares, watcher }) {
      let recordedAt = 0;
      watcher.on("all", (event, path) => {
        if (event === "change" || !path.startsWith(folder) || !NOTE_OR_IMAGE.test(path)) return;
        recordedAt = performance.now() + RECORD_MS;
      });
      middlewares.use(async ({ headers }, _, next) => {
        const isPage = headers.accept?.startsWith("text/html");
        while (isPage && performance.now() < recordedAt) await sleep(50);
        next();
      });
    },
  };
}
