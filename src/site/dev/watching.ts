import { type FSWatcher, readdirSync, statSync, watch } from "node:fs";
import { join, relative } from "node:path";
import type { Plugin } from "vite";

const PROJECT = join(import.meta.dirname, "../../..");
const inProject = (name: string): string => join(PROJECT, name);
/** No page is made of these. */
const TOOLS = "bench docs scripts templates tests src/cli src/import src/infer";
const ENGINE = "core figures java judge languages problems runtime site ui";

/**
 * Vite watches each file apart, which for Puri's own two thousand slows each start in a checkout.
 * This watches the engine's folders instead, and tells Vite of each file that is saved.
 */
export function lightWatching(root: string): Plugin {
  const engine = ENGINE.split(" ").map((name) => inProject(`src/${name}`));
  const ignored = new Set([join(root, ".cache"), ...TOOLS.split(" ").map(inProject), ...engine]);
  return {
    name: "puri:light-watching",
    config: () => ({ server: { watch: { ignored: [(path: string) => ignored.has(join(path))] } } }),
    configureServer({ httpServer, watcher }) {
      if (relative(root, PROJECT) !== "") return;
      const folders = [...engine];
      const watchers: FSWatcher[] = [];
      for (const folder of folders) {
        for (const entry of readdirSync(folder, { withFileTypes: true })) {
          if (entry.isDirectory()) folders.push(join(folder, entry.name));
        }
        const each = watch(folder, (_event, name) => {
          const path = join(folder, name ?? "");
          if (statSync(path, { throwIfNoEntry: false })?.isFile()) watcher.emit("change", path);
        }).unref();
        watchers.push(each);
      }
      httpServer?.once("close", () => {
        for (const each of watchers) each.close();
      });
    },
  };
}
