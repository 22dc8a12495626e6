import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { localized } from "../core/messages.ts";
import type { Language } from "../core/text.ts";
import type { SourceNote } from "./read-note.ts";
import { type Origin, originOf } from "./site/origin.ts";
import { matchPrevious, type PreviousImport, previousImports } from "./site/previous.ts";
import { slugAllocator } from "./site/slug.ts";
import { causeOf } from "./source/read.ts";
import type { InputFile, Source } from "./source/walk.ts";

/**
 * What the import will do with one file. It holds none of the text, so a long plan uses little
 * memory.
 */
export interface PlanStep {
  source: InputFile;
  origin: Origin;
  /** `keep` is a changed source whose note is left as it is. `copy` repeats another file. */
  action: "add" | "update" | "same" | "keep" | "copy";
  slug: string;
  /** Within the note's folder. */
  file: string;
  isDraft: boolean;
  /** Other names by which a wiki link may mean it. */
  aliases: string[];
}

interface PlanOptions {
  /** The folder content/notes. */
  notes: string;
  /** Reserved names: a note with one of these slugs would be attached to that solver. */
  solverSlugs: string[];
  language: Language;
  read(file: InputFile): SourceNote | undefined;
  onRead(done: number): void;
}

/** Empty and unreadable files are added to the source's own lists. */
export function plan(
  source: Source,
  { notes, solverSlugs, language, read, onRead }: PlanOptions,
): PlanStep[] {
  const previous = previousImports(notes);
  const readable = source.notes.flatMap((file, done) => {
    onRead(done);
    try {
      const note = read(file);
      if (!note)
        source.skipped.push({
          path: file.path,
          reason: localized({ en: "empty", ko: "빈 파일입니다" }),
        });
      if (!note) return [];
      // A substring would keep the whole file in memory, so the strings are copied.
      const origin = structuredClone(originOf(note, source.folder, file.path, file.disk));
      const { number, draft = false } = note.facts;
      const aliases = structuredClone(note.aliases);
      return [{ file, origin, number, draft, aliases, name: `${note.language ?? language}.md` }];
    } catch (error) {
      source.failed.push({ path: file.path, reason: causeOf(error) });
      return [];
    }
  });

  // A solution in a .txt file is a part of the note beside it.
  const found = readable.filter(({ file }) => !source.used.has(file.path));
  const duplicates = Map.groupBy(found, ({ origin }) => origin.sourceHash);
  const matches = matchPrevious(
    [...duplicates.values()].map(([{ origin }]) => origin),
    previous,
  );
  const newSlug = slugAllocator([...(existsSync(notes) ? readdirSync(notes) : []), ...solverSlugs]);
  return [...duplicates.values()].flatMap(([first, ...copies]) => {
    const { file, origin, number, draft, aliases, name } = first;
    const match = matches.get(origin);
    const common = { source: file, origin, aliases };
    let step: PlanStep;
    if (match) {
      const { slug, file: existing, isEdited, origin: before } = match.previous;
      const changed = match.isCertain && !isEdited && existing.endsWith(".md") ? "update" : "keep";
      const action = before.sourceHash === origin.sourceHash ? "same" : changed;
      const isDraft = action === "update" ? draft : isDraftNow(notes, match.previous);
      step = { ...common, action, slug, file: existing, isDraft };
    } else {
      step = {
        ...common,
        action: "add",
        slug: newSlug(origin.title, number),
        file: name,
        isDraft: draft,
      };
    }
    return [
      step,
      ...copies.map((copy): PlanStep => ({ ...step, source: copy.file, action: "copy" })),
    ];
  });
}

function isDraftNow(notes: string, { slug, file }: PreviousImport): boolean {
  const [, header = ""] = readFileSync(join(notes, slug, file), "utf8").split(/^\ufeff?---/m);
  return /^draft: *["']?(true|yes)/im.test(header);
}
