import { join, relative, sep } from "node:path";
import type { LoaderContext } from "astro/loaders";
import { filesIn } from "../build/files.ts";
import { NOTE_OR_IMAGE, sortFiles } from "./file-names.ts";
import { faultIn } from "./note-faults.ts";

/** For the development server: what Astro's loader needs to follow the files in `folder`. */
export function following(
  { watcher, logger, generateDigest }: LoaderContext,
  folder: string,
): Pick<LoaderContext, "generateDigest" | "logger"> {
  // Astro skips a note whose digest is unchanged, though its cover may have come or gone.
  let moves = 0;
  watcher?.on("all", (event, path) => {
    if ((event !== "add" && event !== "unlink") || !path.startsWith(folder + sep)) return;
    const { notes, faults } = sortFiles(filesIn(folder));
    if (event === "add") for (const fault of faults) logger.error(fault);
    if (!NOTE_OR_IMAGE.test(path)) return;
    moves++;
    // This also restores a note renamed between .md and .mdx, whose one id Astro may delete last.
    const [name] = relative(folder, path).split(sep);
    for (const note of notes) {
      const file = join(folder, note);
      if (note.startsWith(`${name}/`) && file !== path) watcher.emit("change", file);
    }
  });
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
