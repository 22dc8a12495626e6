import site from "virtual:puri/site";
import { localized } from "../../core/messages.ts";
import type { Note } from "../notes.ts";
import { configuredNote, isDeletedSample } from "./configured.ts";

/** The note whose figure heads the home page. */
export function featuredNote(notes: Note[]): Note | undefined {
  if (!site.featured || isDeletedSample("featured", site.featured.note, notes)) return undefined;
  const live = notes.filter(({ solver }) => solver);
  if (live.length > 0)
    return configuredNote("featured", site.featured.note, live, {
      en: "note with a solver",
      ko: "솔버 노트",
    });
  // Deleting the notes that came with the site must not stop the build.
  console.warn(
    localized({
      en: 'site.config.ts: no note has a solver, so "featured" shows nothing. Remove it.',
      ko: 'site.config.ts: 솔버가 있는 노트가 없어서 "featured"에 보여 줄 것이 없습니다. 이 설정을 지우세요.',
    }),
  );
  return undefined;
}

export function pinnedNotes(notes: Note[]): Note[] {
  return [...new Set(site.pinned)]
    .filter((slug) => !isDeletedSample("pinned", slug, notes))
    .map((slug) => configuredNote("pinned", slug, notes));
}
