import { type Language, languages } from "../../core/text.ts";
import { difficultyKey, nameDifficulty } from "../lists/difficulty.ts";
import { normalizeText } from "../markdown/plain-text.ts";
import { allNotes, listedTextOf, type Note } from "../notes.ts";
import { noteUrl } from "../urls.ts";
import type { Article } from "./format.ts";
import { listedCode } from "./listings.ts";

/** Every note as the index sees it. */
export async function allArticles(): Promise<Article[]> {
  const notes = await allNotes();
  const bySlug = Map.groupBy(notes, ({ slug }) => slug);
  const articles: Article[] = [];
  for (const note of notes) articles.push(await articleOf(note, bySlug.get(note.slug) ?? []));
  return articles;
}

function difficultyNames(written: string, language: Language): string[] {
  const names = [language, ...languages].map((each) => nameDifficulty(written, each));
  return [...new Set([...names, difficultyKey(written)])];
}

async function articleOf(note: Note, versions: Note[]): Promise<Article> {
  const { slug, language, solver, entry } = note;
  const { number, difficulty } = entry.data;
  const facts = [entry.data, ...versions.map((version) => version.entry.data)];
  const page = await listedTextOf(entry);
  const [opening, ...sections] = page.sections;
  const text = normalizeText(`${entry.data.description ?? ""} ${opening.text}`);
  return {
    url: noteUrl(slug, language),
    slug,
    language,
    titles: [...new Set(facts.map(({ title }) => title))],
    number,
    tags: [
      ...new Set(
        facts.flatMap(({ tags, category = [], series = [] }) => tags.concat(category, series)),
      ),
    ],
    difficulty: difficulty ? difficultyNames(difficulty, language) : undefined,
    sections: [{ ...opening, text }, ...sections],
    code: [...page.fences, ...(await listedCode(page.placed, solver, language))],
  };
}
