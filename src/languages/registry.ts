import { cpp } from "./cpp/language.ts";
import { java } from "./java/language.ts";
import { javascript } from "./javascript/language.ts";
import type { ListingConvention, ProgrammingLanguage } from "./language.ts";
import { python } from "./python/language.ts";
import { typescript } from "./typescript/language.ts";

const registered = [javascript, typescript, python, java, cpp] as const;

export type LanguageId = (typeof registered)[number]["id"];
export type ListedLanguage = ProgrammingLanguage<LanguageId> & { listing: ListingConvention };

/** In the order of the judge's menu. */
export const programmingLanguages: readonly ProgrammingLanguage<LanguageId>[] = registered;

/** The languages that have listings, in the order of their tabs. */
export const listedLanguages: readonly ListedLanguage[] = programmingLanguages
  .filter((language): language is ListedLanguage => language.listing !== undefined)
  .sort((a, b) => a.listing.tab - b.listing.tab);

/** The language that solvers are written in. */
export const solverLanguage: ListedLanguage = listedLanguages[0];

/** What a solver folder may call a language's program: a whole one, or a function. */
export function programNames(language: ListedLanguage): string[] {
  const { listing, functionFile } = language;
  return language === solverLanguage ? [listing.program] : [listing.program, functionFile];
}

/** The listed language with this id, or whose files end in this, given without the dot. */
export function listedAs(name: string): ListedLanguage | undefined {
  return listedLanguages.find(({ id, listing }) => listing.extension === name || id === name);
}

export function languageWithId(id: LanguageId): ProgrammingLanguage<LanguageId> {
  const language = programmingLanguages.find((each) => each.id === id);
  if (!language) throw new Error(`There is no language with the id "${id}".`);
  return language;
}

/** The language that a file's ending names, in any case. */
export function languageOfFile(file: string): ProgrammingLanguage<LanguageId> | undefined {
  const name = file.toLowerCase();
  return programmingLanguages.find(({ extensions }) =>
    extensions.some((end) => name.endsWith(end)),
  );
}
