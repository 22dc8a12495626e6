import type { Frame } from "../../../core/figure.ts";
import type { Cells, Fields, Value } from "../../../core/format.ts";
import { kindsOf } from "../../../core/formats/cells.ts";
import type { PartHandler } from "../../../core/formats/handler.ts";
import { type FormatParts, handlersOf } from "../../../core/formats/parts.ts";
import type { Look } from "../../../core/look.ts";
import { parse } from "../../../core/parse.ts";
import { type InputSource, presetText } from "../../../core/problem.ts";

export type Face = Omit<Look, "name">;

/** Rows of cells. The last may be shorter than the others. */
export type Board = Face[][];

/** Beyond these, cells are too small to make out in a preview. */
const MOST_ROWS = 12;
const LIST = { mostInOneRow: 3, most: 16 };

/** A value with no look of its own: zero is floor, and the sign of any other shows at a glance. */
function plainFace(value: Value): Face {
  const text = String(value);
  if (typeof value === "string" || value === 0) return { text };
  return { text, fill: value < 0 ? "var(--ink-soft)" : "var(--accent)", ink: "var(--on-accent)" };
}

function faceOf(value: Value, cells?: Cells): Face {
  const kind = cells && kindsOf(cells).find((kind) => kind.value === value);
  return kind?.look ?? plainFace(value);
}

function inRows(faces: Face[]): Board {
  const shown =
    faces.length > LIST.most ? [...faces.slice(0, LIST.most - 1), { text: "…" }] : faces;
  const columns =
    shown.length <= LIST.mostInOneRow ? shown.length : Math.ceil(Math.sqrt(shown.length));
  return Array.from({ length: Math.ceil(shown.length / columns) }, (_, row) =>
    shown.slice(row * columns, (row + 1) * columns),
  );
}

const cropped = <T>(rows: T[][]): T[][] =>
  rows.slice(0, MOST_ROWS).map((row) => row.slice(0, MOST_ROWS));

/** Pairs as the places that they mark on a board: a graph's adjacency matrix, or points. */
function marked(items: Value[][]): Board | undefined {
  const places = items.flatMap((item) => item.slice(0, 2)).map(Number);
  const [least, most] = [Math.min(1, ...places), Math.max(...places)];
  if (!(least >= 0 && most - least < MOST_ROWS)) return undefined;
  const side = Array.from({ length: most - least + 1 }, (_, at) => least + at);
  return side.map((row) =>
    side.map((column) => {
      const item = items.find(([a, b]) => a === row && b === column);
      return item ? plainFace(item[2] ?? 1) : {};
    }),
  );
}

function spelt(lines: string[]): Board {
  const rows = cropped(lines.map((line) => [...line].map(plainFace)));
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => Array.from({ length: width }, (_, at) => row[at] ?? {}));
}

function sequenceBoard({ axes, sequence }: PartHandler, input: Fields): Board | undefined {
  const items = (sequence ? (input[sequence.name] as Fields[]) : []).slice(0, MOST_ROWS ** 2);
  if (items.length === 0) return undefined;
  if (sequence?.format) return boardIn(sequence.format, items[0]);
  if (typeof items[0] === "string") return spelt(items as unknown as string[]);
  const rows = items.map((item) => Object.values(item) as Value[]);
  // Axes beyond the count are limits, so the first two values are places.
  const board = axes.length > 1 && sequence?.columns ? marked(rows) : undefined;
  return board ?? (sequence?.columns && cropped(rows).map((row) => row.map(plainFace)));
}

/** An input's grid; failing that its rows, its list, its strings, or its numbers. */
function boardIn(format: FormatParts, input: Fields): Board | undefined {
  const parts = handlersOf(format);
  const grid = parts.find((part) => part.table && !part.isOneLine)?.table;
  const list = parts.find((part) => part.table && part.isOneLine)?.table;
  const rows = grid?.rows(input) ?? [];
  if (rows[0]?.length)
    return cropped(rows).map((row) => row.map((value) => faceOf(value, grid?.cells)));
  const [listed] = parts.map((part) => sequenceBoard(part, input)).filter(Boolean);
  if (listed) return listed;
  const items = list?.rows(input)[0].slice(0, LIST.most + 1) ?? [];
  if (items.length > 0) return inRows(items.map((value) => faceOf(value, list?.cells)));
  const values = Object.values(input).filter((value) => typeof value !== "object");
  const strings = values.filter((value) => typeof value === "string" && value !== "") as string[];
  if (strings.length > 0) return spelt(strings);
  return values.length > 0 ? inRows(values.map(plainFace)) : undefined;
}

export function boardOf({ format, presets }: InputSource): Board | undefined {
  if (presets.length === 0) return;
  const result = parse(format, presetText(presets[0]));
  const input = result.ok ? result.input : result.draft;
  return input && boardIn(format, input);
}

/** The first array in a traced run's frame. */
export function boardOfFrame({ scenes }: Frame): Board | undefined {
  const { cells } =
    scenes
      .flatMap((scene) => (scene.kind === "panels" ? scene.panels : []))
      .flatMap((panel) => panel.scenes)
      .find((scene) => scene.kind === "array") ?? {};
  if (!cells?.[0]?.length) return undefined;
  const rows = cells.map((row) =>
    row.map(({ look, text = look.text, heat }): Face => {
      const isBare = look.fill === undefined && !look.icon;
      return isBare && heat ? { ...plainFace(1), text } : { ...look, text };
    }),
  );
  if (rows.length === 1 && rows[0].length > MOST_ROWS) return inRows(rows[0]);
  return cropped(rows);
}
