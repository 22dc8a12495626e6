import type { Element, Root } from "hast";
import { fenceOptions } from "../fences/options.ts";
import { fenceText, infoOf } from "../markdown/code-element.ts";
import { visit } from "../markdown/visit.ts";
import type { NoteProgram } from "../run/programs.ts";
import { TraceFault } from "./fault.ts";
import type { BuiltFigure } from "./figure.ts";
import type { TraceTag } from "./tags.ts";

/**
 * Astro only logs what a plugin throws for a .md file, so a fault is kept for the page to throw.
 * `written` is the author's line.
 */
export type PlacedFigure = BuiltFigure | { fault: string; written: string };

/** Builds a note's figures, and leaves the index of each in its place, for TraceFigures.astro. */
export async function placeFigures(
  tree: Root,
  programs: NoteProgram<Element>[],
): Promise<PlacedFigure[]> {
  const inputs = new Map<string, string>();
  const places: { element: Element; nearest?: NoteProgram<Element> }[] = [];
  let nearest = programs.at(0);
  visit(tree, "element", (element) => {
    nearest = programs.find(({ place }) => place === element) ?? nearest;
    if (element.properties.dataTrace) places.push({ element, nearest });
    const text = element.tagName === "pre" ? fenceText(element) : undefined;
    if (text === undefined) return;
    const { name, role } = fenceOptions(infoOf(element), 1);
    if (name && role === "input") inputs.set(name, text);
  });
  const figures: PlacedFigure[] = [];
  for (const { element, nearest } of places) {
    const tag: TraceTag = JSON.parse(element.properties.dataTrace as string);
    element.properties = { dataTrace: figures.length };
    const { buildFigure } = await import("./figure.ts");
    const figure = await buildFigure(tag, { programs, nearest, inputs }).catch((error: unknown) => {
      if (!(error instanceof TraceFault)) throw error;
      // A program that ran out of time on a busy machine must get another try.
      globalThis.puriCache?.keepForThisRun();
      return { fault: error.message, written: tag.written };
    });
    figures.push(figure);
  }
  return figures;
}
