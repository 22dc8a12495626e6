import { render } from "astro:content";
import { allNotes, type Note } from "../notes.ts";
import { noteUrl } from "../urls.ts";
import type { Article } from "./format.ts";
import { sectionsOf, tidy } from "./sections.ts";

/** Every note as the index sees it. */
export async function allArticles(): Promise<Article[]> {
  const notes = await allNotes();
  const bySlug = Map.groupBy(notes, ({ slug }) => slug);
  const articles: Article[] = [];
  for (const note of notes) articles.push(await articleOf(note, bySlug.get(note.slug) ?? []));
  return articles;
}

async function articleOf({ slug, language, entry }: Note, versions: Note[]): Promise<Article> {
  const facts = [entry.data, ...versions.map((version) => version.entry.data)];
  // This only loads the compiled note: nothing is rendered until its `Content` is used.
  const { headings } = await render(entry);
  const sections = sectionsOf(
    entry.body ?? "",
    entry.filePath?.endsWith(".mdx") ? "mdx" : "md",
    headings.map((heading) => heading.slug),
  );
  const [opening] = sections;
  if (opening) opening.text = tidy(`${entry.data.description ?? ""} ${opening.text}`);
  return {
    url: noteUrl(slug, language),
    slug,
    language,
    titles: [...new Set(facts.map(({ title }) => tidy(title)))],
    number: entry.data.number,
    tags: [...new Set(facts.flatMap(({ tags }) => tags.map(tidy)))],
    sections,
  };
}
