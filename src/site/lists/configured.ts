import { suggest } from "../../core/suggest.ts";
import { isSample } from "../content/samples.ts";
import type { Note } from "../notes.ts";

const warned = new Set<string>();

/** Once, though the page of each language finds the same. */
export function warnGone(key: string, slug: string): void {
  const warning = `site.config.ts: ${key} names "${slug}", which is gone. Remove it from there.`;
  if (!warned.has(warning)) console.warn(warning);
  warned.add(warning);
}

/** Whether a key of the config names a note that came with the site and is gone. It warns. */
export function isDeletedSample(key: string, slug: string, notes: Note[]): boolean {
  if (notes.some((note) => note.slug === slug) || !isSample(slug)) return false;
  warnGone(key, slug);
  return true;
}

/** The note that a key of the config names. */
export function named(key: string, slug: string, notes: Note[], kind: string): Note {
  const note = notes.find((each) => each.slug === slug.normalize("NFC"));
  if (note) return note;
  const slugs = notes.map((each) => each.slug);
  const likely = suggest(slug, slugs);
  const fix = likely
    ? `Did you mean "${likely}"?`
    : "Name a folder of content/notes, or remove it.";
  throw new Error(`site.config.ts: ${key} names "${slug}", which is no published ${kind}. ${fix}`);
}
