import type { Board, Face } from "./board.ts";
import { type Fitted, fit, LEADING, shorten } from "./fit.ts";
import type { Palette } from "./palette.ts";
import { CARD } from "./size.ts";
import type { Typeface } from "./typeface.ts";

/** All that a share card shows. */
export interface Card {
  /** The top line: the site's title on a note's card. */
  brand: string;
  /** A short line above the title, such as the number and the difficulty. */
  facts: string;
  title: string;
  /** Shown under the title when that leaves room. */
  summary: string;
  tags: readonly string[];
  board: Board;
}

export interface Tools {
  bold: Typeface;
  medium: Typeface;
  colour: Palette;
}

const COLUMN = { x: 72, width: 590, top: 140, height: 360 };
const PANEL = { x: 710, width: CARD.width - 710, board: 394, largestCell: 240 };
const TITLE_SIZES = [84, 72, 62, 54, 46, 40];
const FACTS = { size: 30, height: 54 };
const SUMMARY = { size: 28, gap: 20, height: 110 };
const TAG = { y: 526, height: 46, size: 23, padding: 18, gap: 10 };

const rect = (x: number, y: number, width: number, height: number, fill: string, r = 0): string =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" rx="${r}" fill="${fill}"/>`;

/** A cell as `.face` in grid.css draws it. */
function drawFace(face: Face, x: number, y: number, cell: number, { bold, colour }: Tools): string {
  const gap = Math.max(1, Math.round(cell * 0.045));
  const [side, ink] = [cell - 2 * gap, colour(face.ink ?? "var(--ink)")];
  const tile = rect(x + gap, y + gap, side, side, colour(face.fill ?? "var(--floor)"), cell * 0.13);
  if (face.icon) {
    const unit = side / 32;
    const place = `matrix(${unit} 0 0 ${unit} ${x + gap + 4 * unit} ${y + gap + 4 * unit})`;
    return `${tile}<path transform="${place}" fill="${ink}" fill-rule="evenodd" d="${face.icon.replace(/["<&]/g, "")}"/>`;
  }
  const text = bold.drawable(face.text ?? "");
  if (!text) return tile;
  const size = Math.min(cell * 0.42, (side * 0.84) / bold.width(text));
  const left = x + (cell - bold.width(text) * size) / 2;
  return tile + bold.draw(text, { x: left, y: y + cell / 2, size, fill: ink });
}

function drawBoard(board: Board, tools: Tools): string {
  const [rows, columns] = [board.length, board[0].length];
  const cell = Math.min(PANEL.largestCell, Math.floor(PANEL.board / Math.max(rows, columns)));
  const left = Math.round(PANEL.x + (PANEL.width - columns * cell) / 2);
  const top = Math.round((CARD.height - rows * cell) / 2);
  const frame = (margin: number, fill: string): string =>
    rect(
      left - margin,
      top - margin,
      columns * cell + 2 * margin,
      rows * cell + 2 * margin,
      tools.colour(fill),
      margin + 8,
    );
  const faces = board.flatMap((faces, row) =>
    faces.map((face, column) =>
      drawFace(face, left + column * cell, top + row * cell, cell, tools),
    ),
  );
  return frame(16, "var(--line)") + frame(14, "var(--surface)") + faces.join("");
}

/** As many tags as fit on one line. */
function drawTags(tags: readonly string[], { medium, colour }: Tools): string {
  let x = COLUMN.x;
  let svg = "";
  for (const tag of tags.map(medium.drawable).filter(Boolean)) {
    const text = shorten(tag, (COLUMN.width - 2 * TAG.padding - 1) / TAG.size, medium.width);
    const width = Math.ceil(medium.width(text) * TAG.size) + 2 * TAG.padding;
    if (x + width > COLUMN.x + COLUMN.width) continue;
    const at = { x: x + TAG.padding, y: TAG.y + TAG.height / 2, size: TAG.size };
    svg += rect(x, TAG.y, width, TAG.height, colour("var(--floor)"), TAG.height / 2);
    svg += medium.draw(text, { ...at, fill: colour("var(--ink)") });
    x += width + TAG.gap;
  }
  return svg;
}

const heightOf = ({ lines, size }: Fitted): number => lines.length * size * LEADING;

function drawLines({ lines, size }: Fitted, top: number, face: Typeface, fill: string): string {
  return lines
    .map((line, row) =>
      face.draw(line, { x: COLUMN.x, y: top + (row + 0.5) * size * LEADING, size, fill }),
    )
    .join("");
}

function drawWords(card: Card, { bold, medium, colour }: Tools): string {
  const set = (text: string, face: Typeface, height: number, sizes: number[]): Fitted =>
    fit(face.drawable(text), { width: COLUMN.width, height }, sizes, face.width);
  const brand = set(card.brand, bold, 46, [36]);
  const facts = set(card.facts, bold, FACTS.height, [FACTS.size]);
  const above = facts.lines.length * FACTS.height;
  const title = set(card.title, bold, Math.min(COLUMN.height - above, 300), TITLE_SIZES);
  const used = above + heightOf(title);
  const room = Math.min(SUMMARY.height, COLUMN.height - used - SUMMARY.gap);
  // One line of a summary says too little to be worth its place.
  const summary = set(room < 70 ? "" : card.summary, medium, room, [SUMMARY.size]);
  const below = summary.lines.length > 0 ? SUMMARY.gap + heightOf(summary) : 0;
  const top = COLUMN.top + (COLUMN.height - used - below) / 2;
  return (
    drawLines(brand, 60, bold, colour("var(--ink)")) +
    drawLines(facts, top, bold, colour("var(--accent)")) +
    drawLines(title, top + above, bold, colour("var(--ink)")) +
    drawLines(summary, top + used + SUMMARY.gap, medium, colour("var(--ink-soft)"))
  );
}

/** The card as an SVG of shapes alone, which looks the same on every machine. */
export function drawCard(card: Card, tools: Tools): string {
  const { width, height } = CARD;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">`,
    rect(0, 0, PANEL.x, height, tools.colour("var(--paper)")),
    rect(PANEL.x, 0, PANEL.width, height, tools.colour("var(--sunken)")),
    rect(0, 0, 16, height, tools.colour("var(--accent)")),
    drawWords(card, tools),
    drawTags(card.tags, tools),
    drawBoard(card.board, tools),
    "</svg>",
  ].join("");
}
