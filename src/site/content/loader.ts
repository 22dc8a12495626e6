import { existsSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { glob, type Loader } from "astro/loaders";
import { languages } from "../../core/text.ts";
import { filesIn, slashed } from "../build/files.ts";
import { cached } from "../cache/cached.ts";
import { readUtf8 } from "../files.ts";
import { coverBeside } from "./cover-file.ts";
import { sortFiles } from "./file-names.ts";
import { following } from "./following.ts";
import { type FrontMatter, readFrontMatter } from "./front-matter.ts";
import { withoutRendered } from "./light-store.ts";
import { renderedOnDemand } from "./on-demand.ts";

/** Astro's loader, with file names and front matter checked first and every mistake told at once. */
export function notesLoader(): Loader {
  return {
    name: "puri:notes",
    async load(context) {
      const folder = fileURLToPath(new URL("content/notes", context.config.root));
      const within = (path: string): string => slashed(relative(folder, path));
      const read = (path: string): Promise<FrontMatter> => {
        const name = `content/notes/${within(path)}`;
        const source = readUtf8(path, name);
        return cached(["front matter", name, source], () => readFrontMatter(source, name));
      };
      // Each serves once, so that the loader need not parse it again, and reads it anew after a save.
      const checked = new Map<string, FrontMatter>();

      const { notes, faults } = sortFiles(filesIn(folder));
      const drafts: string[] = [];
      for (const note of notes) {
        try {
          const written = await read(join(folder, note));
          checked.set(note, written);
          const { draft, cover } = written;
          if (draft) drafts.push(note);
          else coverBeside(cover, join(folder, note), `content/notes/${note}`);
        } catch (error) {
          faults.push((error as Error).message);
        }
      }
      if (faults.length > 0) {
        // The place is in the message. A stack would point into the engine.
        throw Object.assign(new Error(faults.join("\n")), { stack: "" });
      }

      // A build never opens a draft, so its images stay private and its loose ends stop nothing.
      const leftOut = context.watcher ? [] : drafts;
      const files = glob({
        base: "./content/notes",
        pattern: [
          `*/{${languages.join(",")}}.{md,mdx}`,
          ...leftOut.map((path) => `!${path.replace(/[()[\]{}*!+@|]/g, "\\$&")}`),
        ],
        // Pages use the text that the Markdown pipeline extracts, so the source need not be kept.
        retainBody: false,
        generateId: ({ entry }) => entry.replace(/\.mdx?$/, "").normalize("NFC"),
      });
      // Astro would keep a note until its text changes. The processor's cache knows what else it read.
      context.store.clear();
      // Astro warns at each page of a collection that has never had an entry.
      context.store.set({ id: "none", data: {} });
      context.store.delete("none");
      // The author's own pages may render a note straight from the store.
      const isShared = context.watcher || existsSync(new URL("pages", context.config.srcDir));
      // A new site has no notes yet, which Astro would warn of by its glob pattern.
      const logger =
        notes.length > leftOut.length
          ? context.logger
          : Object.assign(context.logger.fork("puri:notes"), { warn() {} });
      await files.load({
        ...context,
        logger,
        store: isShared ? context.store : withoutRendered(context.store),
        ...(context.watcher && {
          ...renderedOnDemand(context),
          ...following({ ...context, logger }, folder),
        }),
        parseData: async ({ id, filePath = "" }) => {
          const written = checked.get(within(filePath)) ?? (await read(filePath));
          checked.delete(within(filePath));
          let coverFile: string | undefined;
          try {
            coverFile = coverBeside(written.cover, filePath, `content/notes/${within(filePath)}`);
          } catch (error) {
            // A build has stopped at this already. On the server, a throw would keep the old entry,
            // whose missing file fails every page.
            logger.error((error as Error).message);
          }
          // Astro forgets the old entry's cover only if the entry is deleted.
          if (context.watcher) context.store.delete(id);
          return context.parseData({ id, filePath, data: { written, coverFile } as never });
        },
      });
    },
  };
}
