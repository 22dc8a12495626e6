import site from "virtual:puri/site";
import type { Language } from "../../core/text.ts";
import { perBuild } from "../content/per-build.ts";
import { tagKey } from "../content/tags.ts";
import { type Note, notesFor } from "../notes.ts";
import { counterparts, type TagsByNote } from "./counterpart.ts";
import { compareDifficulty, difficultyKey } from "./difficulty.ts";
import { type Order, sortNotes } from "./order.ts";

export const pageSize: number = site.notesPerPage ?? 12;

export interface Tag {
  key: string;
  /** As the newest note spells it. */
  name: string;
  /** Newest first. */
  notes: Note[];
}

export const sortedNotes: (language: Language, order: Order) => Promise<Note[]> = perBuild(
  async (language, order) => sortNotes(await notesFor(language), order),
);

/** By key, in alphabetical order. Problem numbers come last, since a blog may tag each post with one. */
export const tagsFor: (language: Language) => Promise<Map<string, Tag>> = perBuild(
  async (language) => {
    const tags = new Map<string, Tag>();
    for (const note of await notesFor(language)) {
      for (const name of note.entry.data.tags) {
        const key = tagKey(name);
        const tag = tags.get(key) ?? { key, name, notes: [] };
        tag.notes.push(note);
        tags.set(key, tag);
      }
    }
    const { compare } = new Intl.Collator(language, { numeric: true });
    const isNumber = ({ name }: Tag): number => Number(/^\d+번?$/.test(name));
    return new Map(
      [...tags].sort(([, a], [, b]) => isNumber(a) - isNumber(b) || compare(a.name, b.name)),
    );
  },
);

async function tagsByNote(language: Language): Promise<TagsByNote> {
  return new Map((await notesFor(language)).map(({ slug, entry }) => [slug, entry.data.tags]));
}

/** The key in the second language of each tag of the first that has one. */
export const translatedTags: (from: Language, to: Language) => Promise<Map<string, string>> =
  perBuild(async (from, to) => counterparts(await tagsByNote(from), await tagsByNote(to)));

/** One spelling of each difficulty in use, easiest first. */
export const difficultiesFor: (language: Language) => Promise<string[]> = perBuild(
  async (language) => {
    const written = (await notesFor(language)).flatMap(({ entry }) => entry.data.difficulty ?? []);
    const byKey = new Map(written.reverse().map((each) => [difficultyKey(each), each]));
    return [...byKey.values()].sort(compareDifficulty);
  },
);
