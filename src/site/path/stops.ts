import site from "virtual:puri/site";
import { type Language, say } from "../../core/text.ts";
import { perBuild } from "../content/per-build.ts";
import { configuredNote, isDeletedSample } from "../lists/configured.ts";
import { type Note, notesFor } from "../notes.ts";

export interface Stop {
  note: Note;
  /** What this note adds to those before it. */
  adds: string;
  /** The topic that it is under. */
  topic?: string;
  /** The figure that gives it its picture. */
  figure?: string;
}

/** The study path, in order. */
export const stopsFor: (language: Language) => Promise<Stop[]> = perBuild(async (language) => {
  const notes = await notesFor(language);
  let topic: string | undefined;
  return (site.studyPath ?? []).flatMap(({ note, adds, figure, topic: own }) => {
    // A topic outlives the sample note that opened it.
    if (own) topic = say(own, language);
    if (isDeletedSample("studyPath", note, notes)) return [];
    const found = configuredNote("studyPath", note, notes);
    return { note: found, adds: say(adds, language), topic, figure };
  });
});
