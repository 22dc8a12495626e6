import type { Regions } from "../../core/listing.ts";
import { type ListedLanguage, listedLanguages, solverLanguage } from "../../languages/registry.ts";
import { bundled, bundledWithMistakes } from "../../problems/bundled.ts";
import { nameOf } from "../../problems/cut.ts";
import { loadMistakes, loadProblem } from "../../problems/loader.ts";
import { type FolderSources, firstLanguage, programFile } from "../../problems/sources.ts";
import { cached } from "../cache/cached.ts";
import { assemble } from "./assemble.ts";
import { entryOf } from "./entry.ts";
import { shownLines } from "./listing.ts";
import { programLines } from "./program.ts";
import { folderOf, solverSlugs, textOf } from "./sources.ts";

const assembled = new Map<string, Promise<Regions | undefined>>();

/**
 * A solver's listings: its own regions, the shared ones, the whole program, and each mistake's
 * difference under its id. Nothing when the folder has no program in that language.
 */
export function regionsOf(slug: string, language: ListedLanguage): Promise<Regions | undefined> {
  const key = `${slug}/${language.id}`;
  const regions = assembled.get(key) ?? load(slug, language);
  assembled.set(key, regions);
  return regions;
}

async function load(slug: string, language: ListedLanguage): Promise<Regions | undefined> {
  const all = await loadMistakes(bundledWithMistakes(slug));
  const mistakes = all.map(({ id, replaces, languages }) => ({ id, replaces, languages }));
  const folder = await runnableFolder(slug);
  const solver = programFile(folder, solverLanguage)?.text;
  const facts = JSON.stringify([slug, language.id, mistakes, folder.reference, solver]);
  return cached(["listings", textOf(slug), facts], () => assemble(folder, mistakes, language));
}

/** The folder, with `solve.ts` ending in the lines that read its input and print its answer. */
async function runnableFolder(slug: string): Promise<FolderSources> {
  const { format, reference } = await loadProblem(bundled(slug));
  const folder = folderOf(slug, reference);
  const solver = programFile(folder, solverLanguage);
  if (!solver || nameOf(solver) === reference) return folder;
  const whole = { ...solver, text: `${solver.text.trimEnd()}\n\n${entryOf(format)}\n` };
  return { ...folder, own: folder.own.map((file) => (file === solver ? whole : file)) };
}

/** The whole program as a reader copies it, with no markers and no steps. */
export async function programText(
  slug: string,
  language: ListedLanguage,
): Promise<string | undefined> {
  const file = programFile(await runnableFolder(slug), language);
  if (!file) return undefined;
  return shownLines(programLines(file))
    .map(({ text }) => `${text}\n`)
    .join("");
}

interface ListedProgram {
  slug: string;
  language: ListedLanguage;
  file: string;
}

/** A folder's whole programs, in the order of their tabs. */
export async function programsOf(slug: string): Promise<ListedProgram[]> {
  const folder = folderOf(slug, (await loadProblem(bundled(slug))).reference);
  return [...new Set([firstLanguage(folder), ...listedLanguages])].flatMap((language) => {
    const program = programFile(folder, language);
    return program ? { slug, language, file: nameOf(program) } : [];
  });
}

export async function allPrograms(): Promise<ListedProgram[]> {
  return (await Promise.all(solverSlugs.map(programsOf))).flat();
}
