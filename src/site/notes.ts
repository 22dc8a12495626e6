import { type CollectionEntry, getCollection, render } from "astro:content";
import site from "virtual:puri/site";
import { localized } from "../core/messages.ts";
import type { Language } from "../core/text.ts";
import { categoryTranslator } from "./categories/translate.ts";
import { solverSlugs } from "./code/sources.ts";
import { withRendered } from "./content/light-store.ts";
import { renderedOf } from "./content/on-demand.ts";
import { developing, perBuild } from "./content/per-build.ts";
import { sampleSlugs } from "./content/samples.ts";
import type { PageText } from "./markdown/page-text.ts";

type NoteEntry = CollectionEntry<"notes">;

const NO_TEXT: PageText = {
  sections: [{ id: "", heading: "", text: "" }],
  fences: [],
  placed: [],
  excerpt: "",
  minutes: 0,
  namesSolver: false,
  hasStepper: false,
  mayHoldFences: false,
  extras: [],
};

/** One note in one language. */
export interface Note {
  slug: string;
  language: Language;
  solver?: string;
  /** From `notesFor`, it has the names of the list's language where they are known. */
  category?: string[];
  /** It came with the site, so it is not the author's own. */
  isSample: boolean;
  entry: NoteEntry;
}

/**
 * Every published note, once for each site language that it is written in, newest first. A note in
 * none of those languages is listed in its own. The array is shared, so do not change it.
 */
export const allNotes: () => Promise<Note[]> = perBuild(async () => {
  const entries = (await getCollection("notes")).filter(({ data }) => developing || !data.draft);
  const samples = sampleSlugs();
  const notes = entries.map((entry) => toNote(withRendered(entry), samples));
  const isOffered = (note: Note): boolean => site.languages.includes(note.language);
  const offered = new Set(notes.filter(isOffered).map(({ slug }) => slug));
  return notes.filter((note) => isOffered(note) || !offered.has(note.slug)).sort(newestFirst);
});

/** Each note once, newest first: in `language`, or in another where it has no translation. */
export const notesFor: (language: Language) => Promise<Note[]> = perBuild(async (language) => {
  const bySlug = new Map<string, Note>();
  for (const note of await allNotes()) {
    if (note.language === language || !bySlug.has(note.slug)) bySlug.set(note.slug, note);
  }
  const translate = categoryTranslator(
    (await allNotes()).flatMap((note) => {
      const listed = bySlug.get(note.slug);
      return listed !== note && note.category && listed?.category
        ? [[note.category, listed.category]]
        : [];
    }),
  );
  return [...bySlug.values()]
    .map((note) =>
      note.category && note.language !== language
        ? { ...note, category: translate(note.category) }
        : note,
    )
    .sort(newestFirst);
});

/** What the Markdown pipeline found on a note's page. */
export async function pageTextOf(entry: NoteEntry): Promise<PageText> {
  // For .mdx, `render` only imports the compiled module.
  const frontmatter =
    (await renderedOf(entry))?.metadata?.frontmatter ??
    (await render(entry)).remarkPluginFrontmatter;
  return (frontmatter as { pageText: PageText }).pageText;
}

/**
 * The same, for a page that only lists the note. Under the development server, a note that cannot be
 * rendered is listed with no text, and its own page shows the mistake.
 */
export async function listedTextOf(entry: NoteEntry): Promise<PageText> {
  if (!developing) return pageTextOf(entry);
  return pageTextOf(entry).catch(() => NO_TEXT);
}

/** A note's description, or else the opening of its text, which the development server must render. */
export async function summaryOf({ entry }: Note): Promise<string> {
  return entry.data.description || (await listedTextOf(entry)).excerpt;
}

/** The author's own notes come before the samples, whatever their dates. */
function newestFirst(a: Note, b: Note): number {
  const time = (note: Note): number => note.entry.data.date?.getTime() ?? Number.MIN_SAFE_INTEGER;
  return (
    Number(a.isSample) - Number(b.isSample) ||
    time(b) - time(a) ||
    a.slug.localeCompare(b.slug, "en")
  );
}

function toNote(entry: NoteEntry, samples: string[]): Note {
  const [slug, language] = entry.id.split("/") as [string, Language];
  const solver = entry.data.solver ?? slug;
  const { category } = entry.data;
  const note = { slug, language, category, isSample: samples.includes(slug), entry };
  if (solverSlugs.includes(solver)) return { ...note, solver };
  if (entry.data.solver === undefined) return note;
  throw new Error(
    localized({
      en: `${entry.filePath}: solver is "${solver}", but there is no solvers/${solver}/problem.ts. Name one of ${solverSlugs.join(", ")}, or remove the line.`,
      ko: `${entry.filePath}: solver에 적힌 "${solver}" 솔버의 파일(solvers/${solver}/problem.ts)이 없습니다. ${solverSlugs.length > 0 ? `이 줄을 지우거나 다음 중 하나를 적으세요: ${solverSlugs.join(", ")}.` : "이 줄을 지우세요."}`,
    }),
  );
}
