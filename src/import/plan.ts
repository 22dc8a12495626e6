import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Language } from "../core/text.ts";
import type { SourceNote } from "./read-note.ts";
import { type Earlier, earlierImports, matchEarlier } from "./site/earlier.ts";
import { type Origin, originOf } from "./site/origin.ts";
import { slugGiver } from "./site/slug.ts";
import { causeOf } from "./source/read.ts";
import type { Source, SourceFile } from "./source/walk.ts";

/** What becomes of one source. It holds no text, so a plan of any length is small. */
export interface Step {
  source: SourceFile;
  origin: Origin;
  /** `keep` is a changed source whose note is left as it is. `copy` repeats another file. */
  action: "add" | "update" | "same" | "keep" | "copy";
  slug: string;
  /** Within the note's folder. */
  file: string;
  isDraft: boolean;
}

interface Setting {
  /** The folder content/notes. */
  notes: string;
  /** A note of one of these names would take that solver. */
  solverSlugs: string[];
  language: Language;
  read(file: SourceFile): SourceNote | undefined;
  onRead(done: number): void;
}

/** Empty and unreadable files are added to the source's own lists. */
export function plan(
  source: Source,
  { notes, solverSlugs, language, read, onRead }: Setting,
): Step[] {
  const earlier = earlierImports(notes);
  const found = source.notes.flatMap((file, done) => {
    onRead(done);
    try {
      const note = read(file);
      if (!note) source.skipped.push({ path: file.path, reason: "empty" });
      if (!note) return [];
      // A cut of a string would keep the whole file in memory.
      const origin = structuredClone(originOf(note, source.folder, file.path, file.disk));
      const { number, draft = false } = note.facts;
      return [{ file, origin, number, draft, name: `${note.language ?? language}.md` }];
    } catch (error) {
      source.failed.push({ path: file.path, reason: causeOf(error) });
      return [];
    }
  });

  const twins = Map.groupBy(found, ({ origin }) => origin.sourceHash);
  const matches = matchEarlier(
    [...twins.values()].map(([{ origin }]) => origin),
    earlier,
  );
  const newSlug = slugGiver([...(existsSync(notes) ? readdirSync(notes) : []), ...solverSlugs]);
  return [...twins.values()].flatMap(([{ file, origin, number, draft, name }, ...copies]) => {
    const match = matches.get(origin);
    const common = { source: file, origin };
    let step: Step;
    if (match) {
      const { slug, file: existing, isEdited, origin: before } = match.earlier;
      const changed = match.isSure && !isEdited && existing.endsWith(".md") ? "update" : "keep";
      const action = before.sourceHash === origin.sourceHash ? "same" : changed;
      const isDraft = action === "update" ? draft : isDraftNow(notes, match.earlier);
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
    return [step, ...copies.map((copy): Step => ({ ...step, source: copy.file, action: "copy" }))];
  });
}

function isDraftNow(notes: string, { slug, file }: Earlier): boolean {
  const [, header = ""] = readFileSync(join(notes, slug, file), "utf8").split(/^\ufeff?---/m);
  return /^draft: *["']?(true|yes)/im.test(header);
}
