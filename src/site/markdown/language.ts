import { type Language, languages } from "../../core/text.ts";

/** A note's language is its file's name: `ko.md`, `en.mdx`. */
export function languageOf(path: string, otherwise: Language): Language {
  return languages.find((code) => new RegExp(`\\b${code}\\.mdx?$`).test(path)) ?? otherwise;
}
