import { type FSWatcher, readdirSync, statSync, watch } from "node:fs";
import { join, relative } from "node:path";
import type { Plugin } from "vite";
import { ENGINE } from "../build/engine.ts";

const PROJECT = join(ENGINE, "..");
/** No page is made of these. */
const TOOLS = [
  "bench",
  "docs",
  "scripts",
  "templates",
  "tests",
  "src/cli",
  "src/import",
  "src/infer",
];
const ENGINE_FOLDERS = [
  "core",
  "figures",
  "java",
  "judge",
  "languages",
  "problems",
  "runtime",
  "site",
  "ui",
];

/** Calls back for each save of a file under these folders. */
function watchSaves(roots: string[], onSave: (path: string) => void): FSWatcher[] {
  const started = Date.now();
  const saved = new Map<string, string>();
  const folders = [...roots];
  const watchers: FSWatcher[] = [];
  for (const folder of folders) {
    for (const entry of readdirSync(folder, { withFileTypes: true })) {
      if (entry.isDirectory()) folders.push(join(folder, entry.name));
    }
    const watcher = watch(folder, (_event, name) => {
      const path = join(folder, name ?? "");
      const stats = statSync(path, { throwIfNoEntry: false });
      // Windows reports reads too, and one save gives several events.
      if (!stats?.isFile() || stats.ctimeMs <= started) return;
      const state = `${stats.ctimeMs} ${stats.size}`;
      if (saved.get(path) === state) return;
      saved.set(path, state);
      onSave(path);
    });
    // Windows gives an error when the folder is removed.
    watchers.push(watcher.on("error", () => watcher.close()).unref());
  }
  return watchers;
}

/**
 * Chooses what the server watches. Vite watches each file apart, which for Puri's own files slows
 * each start in a checkout, so the engine is watched by folder.
 */
export function lightWatching(root: string): Plugin {
  const engine = ENGINE_FOLDERS.map((name) => join(ENGINE, name));
  const tools = TOOLS.map((name) => join(PROJECT, name));
  const ignored = new Set([join(root, ".cache"), ...tools, ...engine]);
  return {
    name: "puri:light-watching",
    config: () => ({ server: { watch: { ignored: [(path: string) => ignored.has(join(path))] } } }),
    configureServer({ httpServer, watcher }) {
      if (!httpServer || relative(root, PROJECT) !== "") return;
      const watchers = watchSaves(engine, (path) => watcher.emit("change", path));
      httpServer.once("close", () => {
        for (const each of watchers) each.close();
      });
    },
  };
}
