import { type Block, split } from "./split.ts";

/** A slide is a choice of the note's own elements. None is moved or copied, so figures keep their state. */
export interface Slide {
  kind: "title" | "text" | "figure";
  title: string;
  running: HTMLElement[];
  elements: HTMLElement[];
  /** Whether its figure is the one of the slide before, and stays as that slide left it. */
  keepsFigure?: boolean;
}

/** An island that holds a player, with or without a solver behind it. */
export const PLAYER = ".island:has(> .figure)";
/** Other islands are code, which is sized like text. */
const DRAWN = `${PLAYER}, .island:has(.playground)`;
const PICTURE = "img, picture, svg, video, figure";
const UNCOUNTED = ".value, annotation, [popover], button:not(.zoom > *)";
const COLUMNS = 76;
const GAP = 0.5;
const IMAGE_LINES = 8;
const CODE_LINE = 0.8;
const WIDE_LETTER = /[\p{Script=Hangul}\p{Script=Han}]/gu;

function linesOf(element: Element): number {
  // The longest tab counts, so that a choice of language moves no break.
  if (element.matches(".fence-tabs")) return Math.max(...[...element.children].map(linesOf));
  const copy = element.cloneNode(true) as Element;
  // Values follow the input, and must not move a break.
  for (const part of copy.querySelectorAll(UNCOUNTED)) part.remove();
  const wrapped = (part: Element): number => {
    if (part.matches("pre")) {
      const breaks = (part.textContent ?? "").split("\n").length;
      return Math.max(breaks, part.querySelectorAll("code > *").length) * CODE_LINE;
    }
    const width = (part.textContent ?? "").trim().replace(WIDE_LETTER, "..").length;
    return Math.max(1, Math.ceil(width / COLUMNS)) + (part.matches("tr, summary") ? GAP : 0);
  };
  const parts = [...copy.querySelectorAll("p, li:not(:has(p, li)), tr, pre, summary")];
  const text = Math.max(
    wrapped(copy),
    parts.reduce((sum, part) => sum + wrapped(part), 0),
  );
  const images = copy.matches("img") ? 1 : copy.querySelectorAll("img").length;
  return GAP + text + images * IMAGE_LINES;
}

/** Markdown wraps a picture in a paragraph, and often in a link too. */
function isPicture(element: Element): boolean {
  if (element.matches(PICTURE)) return true;
  return !!element.querySelector(PICTURE) && element.textContent?.trim() === "";
}

function blockOf(element: Element): Block {
  if (element.matches("hr")) return { kind: "rule" };
  if (element.matches(".island") || isPicture(element)) return { kind: "figure" };
  const depth = /^H(\d)$/.exec(element.tagName)?.[1];
  if (depth) return { kind: "heading", depth: +depth };
  const kind = element.matches("p") ? "paragraph" : "exhibit";
  const continues = element.matches("p, .formula") && /[:：,]\s*$/.test(element.textContent ?? "");
  return { kind, lines: linesOf(element), continues };
}

export function deckOf(note: HTMLElement): Slide[] {
  const head = note.querySelector(".note-head") as HTMLElement;
  const name = head.querySelector("h1")?.textContent ?? "";
  const blocks = [
    ...note.querySelectorAll<HTMLElement>(
      ".prose > :not(script, style, link, .note-end, [hidden], [data-no-print])",
    ),
  ].map((element) => ({ ...blockOf(element), element }));
  const slides = split(blocks).map(({ running, blocks: own, kept }): Slide => {
    const blocks = kept ? [...own, kept] : own;
    const heading = [...running, ...blocks].findLast(({ kind }) => kind === "heading");
    return {
      kind: blocks.some(({ element }) => element.matches(DRAWN) || isPicture(element))
        ? "figure"
        : "text",
      title: heading?.element.textContent ?? name,
      running: running.map(({ element }) => element),
      elements: blocks.map(({ element }) => element),
      keepsFigure: !!kept,
    };
  });
  return [{ kind: "title", title: name, running: [], elements: [head] }, ...slides];
}

/** What matches on a slide, its top-level elements included. */
export function findOn<E extends HTMLElement>({ elements }: Slide, selector: string): E[] {
  return elements.flatMap((element) => [
    ...(element.matches(selector) ? [element as E] : []),
    ...element.querySelectorAll<E>(selector),
  ]);
}
