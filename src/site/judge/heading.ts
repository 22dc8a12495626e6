import type { MarkdownHeading } from "astro";
import type { Language } from "../../core/text.ts";
import { words } from "./words.ts";

/** The judge's heading, with an id that none of the note's own has. */
export function judgeHeading(others: MarkdownHeading[], language: Language): MarkdownHeading {
  let slug = "judge";
  while (others.some((other) => other.slug === slug)) slug += "-";
  return { depth: 2, slug, text: words.judge[language] };
}
