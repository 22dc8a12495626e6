import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import site from "../../site.config.ts";
import { findSolver, loadSolve, solverSlugs } from "../../src/cli/solvers.ts";
import type { AnyFigure } from "../../src/core/figure.ts";
import { parseOrThrow } from "../../src/core/parse.ts";
import { type InputSource, type Preset, presetText, printAnswer } from "../../src/core/problem.ts";
import type { LiveSolver } from "../../src/core/solver.ts";
import type { Language } from "../../src/core/text.ts";

/** A note that has a solver, as the journeys and the benchmarks see it. */
export interface Note extends LiveSolver {
  figures: Record<string, AnyFigure>;
  folder: string;
  /** The figures that its text places, in order. */
  placed: string[];
}

const NOTES = join(import.meta.dirname, "../../content/notes");

async function read(slug: string): Promise<Note[]> {
  const text = readFileSync(join(NOTES, slug, `${site.languages[0]}.mdx`), "utf8");
  const name = /^solver: *"?([\w-]+)/m.exec(text)?.[1] ?? slug;
  if (!solverSlugs().includes(name)) return [];
  const solver = await findSolver(name);
  const drawn = await import(pathToFileURL(join(solver.path, "figures.ts")).href);
  const figures: Record<string, AnyFigure> = drawn.figures;
  const placed = [...text.matchAll(/<Figure name="([^"]+)"/g)].map((match) => match[1]);
  const { path: folder, problem } = solver;
  return [{ slug, folder, problem, solve: await loadSolve(solver), figures, placed }];
}

export const notes: Note[] = (await Promise.all(readdirSync(NOTES).map(read))).flat();
export const languages: readonly Language[] = site.languages;

/** The path of a note, or of the home page, with no leading slash. */
export function pathOf(note: Note | undefined, language: Language = "en"): string {
  return (language === languages[0] ? "" : `${language}/`) + (note ? `notes/${note.slug}/` : "");
}

export function noteNamed(slug: string): Note {
  const note = notes.find((note) => note.slug === slug);
  if (!note) throw new Error(`There is no note "${slug}" with a solver in content/notes.`);
  return note;
}

export function answerTo({ problem, solve }: Note, text: string): string {
  return printAnswer(solve(parseOrThrow(problem.format, text)));
}

/** The presets that hold the most values. */
export function largestPresets({ presets }: InputSource): Preset[] {
  const size = (preset: Preset): number => presetText(preset).trim().split(/\s+/).length;
  const most = Math.max(...presets.map(size));
  return presets.filter((preset) => size(preset) === most);
}
