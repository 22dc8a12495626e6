import site from "virtual:puri/site";
import type { Language } from "../core/text.ts";
import { withBase } from "./base.ts";
import { categoryKey, tagKey } from "./content/tags.ts";
import type { Order } from "./lists/order.ts";
import { noteSegment, segmentOf } from "./segments.ts";

export function languageSegment(language: Language): Language | undefined {
  return segmentOf(language, site.languages);
}

export function homeUrl(language: Language): string {
  const segment = languageSegment(language);
  return withBase(segment ? `${segment}/` : "");
}

export function noteUrl(slug: string, language: Language): string {
  return `${homeUrl(language)}notes/${encodeURIComponent(noteSegment(slug))}/`;
}

export function listUrl(
  language: Language,
  order: Order = "date",
  page: number | "all" = 1,
): string {
  const rest = order === "date" && page === 1 ? "" : `by/${order}/${page}/`;
  return `${homeUrl(language)}notes/${rest}`;
}

export function tagsUrl(language: Language): string {
  return `${homeUrl(language)}tags/`;
}

export function tagUrl(tag: string, language: Language, page = 1): string {
  return `${tagsUrl(language)}${encodeURIComponent(tagKey(tag))}/${page === 1 ? "" : `${page}/`}`;
}

/** The list of all categories, if `path` is empty. */
export function categoryUrl(path: string[], language: Language, page = 1): string {
  const folder = path.length > 0 ? `${encodeURIComponent(categoryKey(path))}/` : "";
  return `${homeUrl(language)}categories/${folder}${page === 1 ? "" : `${page}/`}`;
}

export function archiveUrl(language: Language): string {
  return `${homeUrl(language)}archive/`;
}

export function myWorkUrl(language: Language): string {
  return `${homeUrl(language)}my-work/`;
}

export function aboutUrl(language: Language): string {
  return `${homeUrl(language)}about/`;
}

/** One page's address in each of the site's languages. */
export function inEachLanguage(
  url: (language: Language) => string,
): Partial<Record<Language, string>> {
  return Object.fromEntries(site.languages.map((language) => [language, url(language)]));
}

/** The folder of a solver's listings and downloads. */
export function codeUrl(solver: string): string {
  return withBase(`code/${encodeURIComponent(solver)}/`);
}

/** The script of a solver folder: see `build/folder-chunks.ts`. */
export function folderUrl(slug: string): string {
  const built = import.meta.env.PROD && puriFolderChunks?.[slug.normalize("NFC")];
  return withBase(built || `solvers/${encodeURIComponent(slug)}/problem.ts?folder`);
}
