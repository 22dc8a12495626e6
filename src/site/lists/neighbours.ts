import type { Language } from "../../core/text.ts";
import { perBuild } from "../content/per-build.ts";
import { type Note, notesFor } from "../notes.ts";
import { tagsFor } from "./catalogue.ts";
import { relatedWithin } from "./related.ts";

export interface Neighbours {
  /** The next older note. */
  previous?: Note;
  next?: Note;
  related: Note[];
}

/** By slug. */
export const neighboursFor: (language: Language) => Promise<Map<string, Neighbours>> = perBuild(
  async (language) => {
    const notes = await notesFor(language);
    const bySlug = new Map(notes.map((note) => [note.slug, note]));
    const tags = [...(await tagsFor(language)).values()];
    const related = relatedWithin(tags.map((tag) => tag.notes.map(({ slug }) => slug)));
    return new Map(
      notes.map(({ slug }, index) => [
        slug,
        {
          previous: notes[index + 1],
          next: notes[index - 1],
          related: (related.get(slug) ?? []).flatMap((other) => bySlug.get(other) ?? []),
        },
      ]),
    );
  },
);
