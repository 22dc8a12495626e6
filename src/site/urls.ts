import site from "../../site.config.ts";
import type { Language } from "../core/text.ts";
import { withBase } from "./base.ts";

/** A language's first path segment. The site's first language has none. */
export function languageSegment(language: Language): Language | undefined {
  return language === site.languages[0] ? undefined : language;
}

export function homeUrl(language: Language): string {
  const segment = languageSegment(language);
  return withBase(segment ? `${segment}/` : "");
}

export function noteUrl(slug: string, language: Language): string {
  return `${homeUrl(language)}notes/${encodeURIComponent(slug)}/`;
}

/** The folder of a solver's listings and downloads. */
export function codeUrl(solver: string): string {
  return withBase(`code/${encodeURIComponent(solver)}/`);
}
