import { type CollectionEntry, getCollection } from "astro:content";
import site from "../../site.config.ts";
import type { Language } from "../core/text.ts";
import { solverSlugs } from "./code/sources.ts";

/** One note in one language. */
export interface Note {
  slug: string;
  language: Language;
  solver?: string;
  entry: CollectionEntry<"notes">;
}

/** Every note in each of the site's languages that it is written in, newest first. */
export async function allNotes(): Promise<Note[]> {
  return (await getCollection("notes"))
    .map(toNote)
    .filter((note) => site.languages.includes(note.language))
    .sort((a, b) => +b.entry.data.date - +a.entry.data.date || a.slug.localeCompare(b.slug));
}

/** Each note once: in `language`, or in another where it has no translation. */
export async function notesFor(language: Language): Promise<Note[]> {
  const bySlug = new Map<string, Note>();
  for (const note of await allNotes()) {
    if (note.language === language || !bySlug.has(note.slug)) bySlug.set(note.slug, note);
  }
  return [...bySlug.values()];
}

function toNote(entry: CollectionEntry<"notes">): Note {
  const [slug, language] = entry.id.split("/") as [string, Language];
  const solver = entry.data.solver ?? slug;
  if (solverSlugs.includes(solver)) return { slug, language, solver, entry };
  if (entry.data.solver === undefined) return { slug, language, entry };
  throw new Error(
    `${entry.filePath}: solver is "${solver}", but there is no solvers/${solver}/problem.ts. Name one of ${solverSlugs.join(", ")}, or remove the line.`,
  );
}
