import type { Language } from "../../core/text.ts";
import { perBuild } from "../content/per-build.ts";
import { allNotes, type Note, notesFor } from "../notes.ts";
import { groupSeries } from "./group.ts";

export interface Series {
  name: string;
  /** The language of its name. */
  language: Language;
  notes: Note[];
  /** The index of the note that was asked about. */
  place: number;
}

const seriesBySlug = perBuild(async (language: Language): Promise<Map<string, Series>> => {
  const all = await allNotes();
  const versions = Map.groupBy(all, ({ slug }) => slug);
  const shown = new Map((await notesFor(language)).map((note) => [note.slug, note]));
  const lists = groupSeries(all.map(({ slug, entry }) => ({ slug, ...entry.data })));
  const found = new Map<string, Series>();
  for (const slugs of new Set(lists.values())) {
    const named = slugs
      .flatMap((slug) => versions.get(slug) ?? [])
      .filter(({ entry }) => entry.data.series);
    const namer = named.find((note) => note.language === language) ?? named[0];
    const name = namer.entry.data.series ?? "";
    const notes = slugs.flatMap((slug) => shown.get(slug) ?? []);
    for (const [place, slug] of slugs.entries()) {
      found.set(slug, { name, language: namer.language, notes, place });
    }
  }
  return found;
});

/** The series that a note belongs to, as the pages of `language` show it. */
export async function seriesOf(slug: string, language: Language): Promise<Series | undefined> {
  return (await seriesBySlug(language)).get(slug);
}
