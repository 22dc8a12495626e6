import { existsSync } from "node:fs";
import { dirname, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import type { LoaderContext } from "astro/loaders";
import { filesIn } from "../build/files.ts";
import { decoded } from "../markdown/published-url.ts";
import { NOTE_OR_IMAGE, sortFiles } from "./file-names.ts";
import { faultIn } from "./note-faults.ts";

/** For the development server: what Astro's loader needs to follow the files in `folder`. */
export function following(
  { config, generateDigest, logger, store, watcher }: LoaderContext,
  folder: string,
): Pick<LoaderContext, "generateDigest" | "logger"> {
  // Astro skips a note whose digest is unchanged, though its cover may have come or gone.
  let moves = 0;
  watcher?.on("add", (path) => {
    if (!path.startsWith(folder + sep)) return;
    for (const fault of sortFiles(filesIn(folder)).faults) logger.error(fault);
  });
  function onMove(path: string): void {
    if (!NOTE_OR_IMAGE.test(path)) return;
    moves++;
    for (const { filePath = "", data } of store.values()) {
      const file = resolve(fileURLToPath(config.root), filePath);
      const isCover = data.cover && resolve(dirname(file), decoded(String(data.cover))) === path;
      // This also restores a note renamed between .md and .mdx, whose one id Astro may delete last.
      const isBeside = path.startsWith(dirname(file) + sep);
      if ((isCover || isBeside) && file !== path && existsSync(file)) watcher?.emit("change", file);
    }
  }
  // Before Astro's own listeners, which drop the entry.
  watcher?.on("add", onMove).on("unlink", onMove);
  return {
    generateDigest: (text) => generateDigest({ text, moves }),
    // Astro's parser meets bad YAML before Puri's, and names no fix.
    logger: Object.assign(Object.create(logger), {
      error(message: string) {
        const path = /^Failed to reload (.*?\.mdx?): /.exec(message)?.[1];
        const fault = path && faultIn(folder, path);
        logger.error(fault || message);
      },
    }),
  };
}
