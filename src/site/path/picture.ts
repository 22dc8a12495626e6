import type { Scene } from "../../core/scene.ts";
import type { Language } from "../../core/text.ts";
import { keyFrameOf } from "../../core/timeline.ts";
import { FigureModel } from "../../ui/figure/model.ts";
import { InputModel } from "../../ui/input/model.ts";
import { checkName, noteContext } from "../mdx/note.ts";
import { boardFor } from "../meta/cards/note-board.ts";
import type { Note } from "../notes.ts";

/** Rows of words and numbers, which say little when small. */
const WORDY: readonly Scene["kind"][] = ["counters", "chips", "stack", "entries"];

async function figureScene(
  solver: string,
  name: string | undefined,
  language: Language,
): Promise<Scene | undefined> {
  const note = await noteContext("Figure", {}, { solver, language });
  const { figures, problem } = note.solver;
  const names = Object.keys(figures);
  const figure = figures[name === undefined ? names[0] : checkName(note, "figure", name, names)];
  if (!figure) return undefined;
  const { timeline } = new FigureModel(figure, new InputModel(problem)).shown;
  return timeline.frame(keyFrameOf(timeline)).scenes.find(({ kind }) => !WORDY.includes(kind));
}

/** The main scene of a figure as it opens, or else the board of the note's share card. */
export async function pictureOf(
  note: Note,
  figure: string | undefined,
  language: Language,
): Promise<Scene> {
  const drawn = note.solver && (await figureScene(note.solver, figure, language));
  if (drawn) return { ...drawn, title: undefined };
  const board = await boardFor(note);
  const cells = board.map((row) => board[0].map((_, at) => ({ look: { name: "", ...row[at] } })));
  return { kind: "grid", cells };
}
