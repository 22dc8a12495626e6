import type { Stats } from "node:fs";
import { stat } from "node:fs/promises";
import type { Plugin } from "vite";

/** Longer than the 50 ms for which Vite's watcher ignores a file after it reports a change. */
const RECHECK_MS = 100;

/**
 * An editor empties a file and then fills it, and a formatter saves it again. Vite's watcher may
 * report the first write alone, so each changed file is looked at once more.
 */
export function missedSaves(): Plugin {
  return {
    name: "puri:missed-saves",
    configureServer({ watcher }) {
      const timers = new Map<string, NodeJS.Timeout>();
      const recheck = async (path: string, reported: Stats): Promise<void> => {
        timers.delete(path);
        // The watcher itself reports a file that has gone.
        const stats = await stat(path).catch(() => undefined);
        if (!stats || (stats.mtimeMs === reported.mtimeMs && stats.size === reported.size)) return;
        watcher.emit("change", path, stats);
        watcher.emit("all", "change", path, stats);
      };
      watcher.on("all", (_, path, stats) => {
        if (!stats?.isFile()) return;
        clearTimeout(timers.get(path));
        timers.set(path, setTimeout(recheck, RECHECK_MS, path, stats).unref());
      });
    },
  };
}
