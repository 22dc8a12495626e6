import type { Look, Tone } from "../../core/look.ts";
import type { ArrayScene } from "../../core/scenes/array.ts";
import type { Cell } from "../../core/scenes/grid.ts";
import type { Action, Position, Titled } from "../../core/scenes/kind.ts";
import type { Text } from "../../core/text.ts";
import { indicesOf, partShown, type Shown, spanAround, titled, written } from "./window.ts";

/** Nothing leaves a cell blank. */
type Value = Shown | undefined | null;
/** `[row, column]`, or an index in a table of one row. */
export type Place = readonly [row: number, column: number] | number;

interface CellStyle {
  /** Replaces the value. An empty text hides one that is not computed yet. */
  text?: Shown;
  /** Shades the cell. */
  tone?: Tone;
  faint?: boolean;
  /** The value that it had before, struck out in its corner. */
  old?: Shown;
  action?: Action;
}

export interface TableOptions<T> extends Titled {
  /** Headings in place of the indices, such as the letters of a string. */
  rows?: ArrayLike<Shown>;
  columns?: ArrayLike<Shown>;
  /** Ringed in blue. The window follows it, or else the end of `path`. */
  current?: Place;
  /** The cells that the current one was computed from: orange, each with an arrow. */
  from?: readonly Place[];
  /** Green, with an arrow from each cell to the next. */
  path?: readonly Place[];
  cell?(value: T, row: number, column: number): CellStyle | undefined;
}

const ROOM = { rows: 9, columns: 11, wideColumns: 7 };
const EMPTY: Text = { en: "empty", ko: "빈칸" };
const TABLE: Text = { en: "Table", ko: "표" };

const looks = new Map<Tone | undefined, Look>([[undefined, { name: EMPTY }]]);

/** One look for each tone, so that a row whose cells have not changed is not drawn again. */
function lookOf(tone?: Tone): Look {
  const fill = `color-mix(in srgb,var(--${tone}) 26%,var(--surface))`;
  const look = looks.get(tone) ?? { name: EMPTY, fill };
  looks.set(tone, look);
  return look;
}

const positionOf = (place: Place): Position =>
  typeof place === "number" ? { row: 0, column: place } : { row: place[0], column: place[1] };

/** A table of one row or of many, such as a DP's. A large one is drawn through a window. */
export function drawTable<T extends Value>(
  values: ArrayLike<T> | ArrayLike<ArrayLike<T>>,
  options: TableOptions<T> = {},
): ArrayScene {
  const isLine = typeof values[0] !== "object" || values[0] === null;
  const table = (isLine ? [values] : values) as ArrayLike<ArrayLike<T>>;
  const [height, width] = [table.length, table[0].length];
  const current = options.current === undefined ? undefined : positionOf(options.current);
  const [from, path] = [options.from, options.path].map((places = []) => places.map(positionOf));
  const focus = current ?? path.at(-1);
  const span = (axis: keyof Position, length: number, room: number) =>
    spanAround(
      length,
      room,
      focus?.[axis],
      from.map((at) => at[axis]),
    );
  const rows = span("row", height, ROOM.rows);
  const isWide = indicesOf(rows).some((row) =>
    indicesOf(span("column", width, ROOM.columns)).some(
      (column) => written(table[row][column] ?? "").length > 3,
    ),
  );
  const columns = span("column", width, isWide ? ROOM.wideColumns : ROOM.columns);

  const tones = new Map<number, Tone>();
  for (const { row, column } of path) tones.set(row * width + column, "green");
  for (const { row, column } of from) tones.set(row * width + column, "orange");
  const cellAt = (row: number, column: number): Cell => {
    const value = table[row][column];
    const {
      text = value ?? "",
      tone,
      faint,
      old,
      action,
    } = options.cell?.(value, row, column) ?? {};
    const look = lookOf(tone ?? tones.get(row * width + column));
    return {
      look,
      faint,
      action,
      text: written(text),
      note: old === undefined ? old : written(old),
    };
  };
  // An arrow from beyond the window starts at its edge.
  const inWindow = ({ row, column }: Position): Position => ({
    row: Math.max(-0.8, Math.min(row, rows.end - 0.2) - rows.start),
    column: Math.max(-0.8, Math.min(column, columns.end - 0.2) - columns.start),
  });
  const isShown = ({ row, column }: Position): boolean =>
    row >= rows.start && row < rows.end && column >= columns.start && column < columns.end;
  const arrows = [
    ...path.slice(1).map((to, at) => ({ from: path[at], to, tone: "green" as const })),
    ...(current ? from.map((at) => ({ from: at, to: current, tone: "orange" as const })) : []),
  ].filter((arrow) => isShown(arrow.to));
  const headings = (given: ArrayLike<Shown> | undefined, indices: number[]): string[] =>
    indices.map((index) => written(given ? (given[index] ?? "") : index));
  const side = isLine ? [] : headings(options.rows, indicesOf(rows));
  return {
    kind: "array",
    ...titled(
      options.title,
      partShown(rows, height, ["rows", "행"]),
      partShown(columns, width, isLine ? ["cells", "칸"] : ["columns", "열"]),
    ),
    name: options.title ?? TABLE,
    cells: indicesOf(rows).map((row) => indicesOf(columns).map((column) => cellAt(row, column))),
    origin: { row: rows.start, column: columns.start },
    headings: { row: side, column: headings(options.columns, indicesOf(columns)) },
    isLine,
    cellSize: isWide ? 2.9 : 2.3,
    gutters: [Math.max(0, ...side.map(({ length }) => length * 0.5 - 0.7)), 0],
    lanes: [false, isLine && options.from !== undefined],
    rings: current && isShown(current) ? [{ name: "", tone: "blue", ...inWindow(current) }] : [],
    arrows: arrows.map(({ from, to, tone }) => ({ from: inWindow(from), to: inWindow(to), tone })),
  };
}
