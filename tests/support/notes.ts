import { basename, dirname, join } from "node:path";
import site from "../../site.config.ts";
import { type Mention, readNotes } from "../../src/check/notes.ts";
import type { AnyFigure } from "../../src/core/figure.ts";
import { cellsIn } from "../../src/core/formats/measure.ts";
import type { FormatParts } from "../../src/core/formats/parts.ts";
import { parseOrThrow } from "../../src/core/parse.ts";
import {
  answerText,
  type InputSource,
  type Mistake,
  type Preset,
  presetText,
} from "../../src/core/problem.ts";
import type { LiveSolver } from "../../src/core/solver.ts";
import type { Language } from "../../src/core/text.ts";
import { loadDrawings, loadReference, loadSolver } from "../../src/problems/loader.ts";
import { onDisk, solverSlugs } from "../../src/problems/on-disk.ts";

/** A note that has a solver, as the journeys and the benchmarks see it. */
export interface Note extends LiveSolver {
  figures: Record<string, AnyFigure>;
  mistakes: readonly Mistake[];
  folder: string;
  /** The figures that its text places, in order. */
  placed: string[];
}

const ROOT = join(import.meta.dirname, "../..");

async function read(name: string, files: Record<string, Mention[]>): Promise<Note[]> {
  if (!solverSlugs(ROOT).includes(name)) return [];
  const solver = onDisk(ROOT, name);
  const folder = solver.path;
  const { problem, solve } = await loadSolver(solver);
  const { mistakes } = await loadReference(solver);
  const { figures } = await loadDrawings(solver);
  return Object.entries(files).flatMap(([file, mentions]) => {
    if (basename(file) !== `${site.languages[0]}.mdx`) return [];
    const placed = mentions.filter(({ kind }) => kind === "figure").map(({ name }) => name);
    return { slug: basename(dirname(file)), folder, problem, solve, mistakes, figures, placed };
  });
}

export const notes: Note[] = (
  await Promise.all([...readNotes(ROOT)].map(([name, files]) => read(name, files)))
).flat();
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

/**
 * One of `choices` for each note, taken in turn, so that the notes cover them all between them.
 * A test that should complement another passes a `shift`.
 */
export function inTurn<Choice>(note: Note, choices: readonly Choice[], shift = 0): Choice {
  return choices[(notes.indexOf(note) + shift) % choices.length];
}

/** The kinds of part that a format is made of, with those inside its cases. */
export function partKinds({ parts }: FormatParts): string[] {
  return parts.flatMap((part) => [
    part.kind,
    ...("format" in part ? partKinds(part.format as FormatParts) : []),
  ]);
}

export function answerTo({ problem, solve }: Note, text: string): string {
  return answerText(problem, solve(parseOrThrow(problem.format, text)));
}

const sizes = new WeakMap<Preset, number>();

function sizeOf({ format }: InputSource, preset: Preset): number {
  const size = sizes.get(preset) ?? cellsIn(format, parseOrThrow(format, presetText(preset)));
  sizes.set(preset, size);
  return size;
}

/** The presets that hold the most values. */
export function largestPresets(source: InputSource): Preset[] {
  const most = Math.max(...source.presets.map((preset) => sizeOf(source, preset)));
  return source.presets.filter((preset) => sizeOf(source, preset) === most);
}

/** The one that stands for them all, where several are of the largest size. */
export function largestPreset(source: InputSource): Preset {
  return largestPresets(source).at(-1) as Preset;
}
