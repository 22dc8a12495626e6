import { setTimeout as sleep } from "node:timers/promises";
import type { Plugin } from "vite";
import { NOTE_OR_IMAGE } from "../content/file-names.ts";

/** Astro writes its record of the notes 500 ms after the last change, and this allows for the writing. */
const RECORD_MS = 750;

/**
 * Astro's record still names a note or a cover that has just been renamed or deleted, and a page that
 * is made from it fails. Such a page waits as long as the new record usually takes.
 */
export function movedFiles(): Plugin {
  return {
    name: "puri:moved-files",
    configureServer({ middlewares, watcher }) {
      let recordedAt = 0;
      const isDue = (): boolean => performance.now() < recordedAt;
      watcher.on("all", (event, path) => {
        // A plain save needs no wait, but it puts off a record that is due.
        if (NOTE_OR_IMAGE.test(path) && (event !== "change" || isDue())) {
          recordedAt = performance.now() + RECORD_MS;
        }
      });
      middlewares.use(async ({ headers }, _, next) => {
        while (headers.accept?.startsWith("text/html") && isDue()) await sleep(50);
        next();
      });
    },
  };
}
