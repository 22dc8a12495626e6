import site from "../../../site.config.ts";
import { suggest } from "../../core/suggest.ts";
import { isSample } from "../content/samples.ts";
import type { Note } from "../notes.ts";

/** The note whose figure heads the home page. */
export function featuredNote(notes: Note[]): Note | undefined {
  if (!site.featured || isDeletedSample("featured", site.featured.note, notes)) return undefined;
  const live = notes.filter(({ solver }) => solver);
  if (live.length > 0) return named("featured", site.featured.note, live, "note with a solver");
  // Deleting the notes that came with the site must not stop it.
  console.warn('site.config.ts: no note has a solver, so "featured" shows nothing. Remove it.');
  return undefined;
}

export function pinnedNotes(notes: Note[]): Note[] {
  return [...new Set(site.pinned)]
    .filter((slug) => !isDeletedSample("pinned", slug, notes))
    .map((slug) => named("pinned", slug, notes, "note"));
}

function isDeletedSample(key: string, slug: string, notes: Note[]): boolean {
  if (notes.some((note) => note.slug === slug) || !isSample(slug)) return false;
  console.warn(`site.config.ts: ${key} names "${slug}", which is gone. Remove it from there.`);
  return true;
}

function named(key: string, slug: string, notes: Note[], kind: string): Note {
  const note = notes.find((each) => each.slug === slug.normalize("NFC"));
  if (note) return note;
  const slugs = notes.map((each) => each.slug);
  const likely = suggest(slug, slugs);
  const fix = likely
    ? `Did you mean "${likely}"?`
    : "Name a folder of content/notes, or remove it.";
  throw new Error(`site.config.ts: ${key} names "${slug}", which is no published ${kind}. ${fix}`);
}
