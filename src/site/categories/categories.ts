import type { Language } from "../../core/text.ts";
import { perBuild } from "../content/per-build.ts";
import { categoryKey } from "../content/tags.ts";
import { type Note, notesFor } from "../notes.ts";

export interface Category {
  /** Its names from the outermost, as the newest note spells them. */
  path: string[];
  /** Newest first, with those of its children. */
  notes: Note[];
  /** In alphabetical order. */
  children: Category[];
}

/** Every category of a language's notes, by key, in alphabetical order. */
export const categoriesFor: (language: Language) => Promise<Map<string, Category>> = perBuild(
  async (language) => {
    const found = new Map<string, Category>();
    for (const note of await notesFor(language)) {
      const path: string[] = [];
      for (const name of note.category ?? []) {
        const key = categoryKey([...path, name]);
        const category = found.get(key) ?? { path: [...path, name], notes: [], children: [] };
        category.notes.push(note);
        found.set(key, category);
        path.push(category.path[path.length]);
      }
    }
    const { compare } = new Intl.Collator(language, { numeric: true });
    const sorted = new Map(
      [...found].sort(([, a], [, b]) => compare(a.path.join("/"), b.path.join("/"))),
    );
    for (const category of sorted.values()) {
      sorted.get(categoryKey(category.path.slice(0, -1)))?.children.push(category);
    }
    return sorted;
  },
);

/** The category of `language` at the same depth that holds one of this one's notes, if any does. */
export async function counterpartOf(
  { path, notes }: Category,
  language: Language,
): Promise<Category | undefined> {
  const categories = await categoriesFor(language);
  const slugs = new Set(notes.map(({ slug }) => slug));
  return (
    categories.get(categoryKey(path)) ??
    [...categories.values()].find(
      (other) =>
        other.path.length === path.length && other.notes.some(({ slug }) => slugs.has(slug)),
    )
  );
}
