import {
  type Cells,
  type Fields,
  type Format,
  isRange,
  type Part,
  type Size,
  type Value,
} from "./format.ts";
import { isOnRing, piecesOf, placesWhere } from "./pieces.ts";
import { fieldsOf, floorOf, sizesOf } from "./sizes.ts";
import type { Text } from "./text.ts";

/** A number that the reader can turn up or down. */
export interface Dial {
  /** A named number's name, or `<part>.rows`, `<part>.columns` or `<part>.length` for a free size. */
  id: string;
  label: Text;
  value: number;
  min: number;
  max: number;
}

const FREE_SIZES = {
  rows: { en: "rows", ko: "행" },
  columns: { en: "columns", ko: "열" },
  length: { en: "length", ko: "길이" },
};

/** The input with one cell changed. A list is row 0. */
export function setCell<Input>(
  input: Input,
  partName: string,
  row: number,
  column: number,
  value: Value,
): Input {
  const cells = (input as Fields)[partName] as Value[] | Value[][];
  const changed = (line: Value[]): Value[] => line.map((old, at) => (at === column ? value : old));
  return {
    ...input,
    [partName]: Array.isArray(cells[0])
      ? (cells as Value[][]).map((line, at) => (at === row ? changed(line) : line))
      : changed(cells as Value[]),
  };
}

/**
 * Like `setCell`, but it keeps a grid's ring and its unique pieces: a piece moves, or changes places
 * with another, and nothing else covers it.
 */
export function paintCell<Input>(
  format: Format<Input>,
  input: Input,
  partName: string,
  row: number,
  column: number,
  value: Value,
): Input {
  const painted = setCell(input, partName, row, column, value);
  const part = format.parts.find((each) => each.kind === "grid" && each.name === partName);
  if (part?.kind !== "grid") return painted;
  const rows = (input as Fields)[partName] as Value[][];
  if (part.ring !== undefined && isOnRing(rows, row, column)) {
    return value === part.ring ? painted : input;
  }
  const pieces = piecesOf(part).map((kind) => kind.value);
  const old = rows[row][column];
  const coversPiece = pieces.includes(old) && placesWhere(rows, (v) => v === old).length === 1;
  if (!pieces.includes(value)) return coversPiece ? input : painted;
  const others = placesWhere(rows, (v, r, c) => v === value && (r !== row || c !== column));
  return others.reduce((result, at, index) => {
    const isEdge = isOnRing(rows, at.row, at.column);
    const left = coversPiece && index === 0 ? old : blankOf(part.cells);
    return setCell(result, partName, at.row, at.column, isEdge ? (part.ring ?? left) : left);
  }, painted);
}

/** A grid at a new size, inside the same ring. A piece that is cut off goes to the nearest free cell. */
function resized(
  part: Part & { kind: "grid" },
  old: Value[][],
  height: number,
  width: number,
): Value[][] {
  const { ring } = part;
  const blank = blankOf(part.cells);
  const rows = Array.from({ length: height }, (_, row) =>
    Array.from({ length: width }, (_, column) =>
      ring !== undefined && isOnRing(old, row, column) ? blank : (old[row]?.[column] ?? blank),
    ),
  );
  const isFixed = (row: number, column: number): boolean =>
    ring !== undefined && isOnRing(rows, row, column);
  if (ring !== undefined) {
    for (const at of placesWhere(rows, (_, r, c) => isFixed(r, c))) rows[at.row][at.column] = ring;
  }
  const pieces = piecesOf(part).map((kind) => kind.value);
  for (const piece of pieces) {
    if (rows.some((values) => values.includes(piece))) continue;
    const [was = { row: 0, column: 0 }] = placesWhere(old, (value) => value === piece);
    const cost = ({ row, column }: typeof was): number =>
      Math.hypot(row - was.row, column - was.column) +
      (rows[row][column] === blank ? 0 : height + width);
    const free = placesWhere(rows, (value, r, c) => !pieces.includes(value) && !isFixed(r, c));
    const [nearest] = free.sort((a, b) => cost(a) - cost(b));
    if (nearest) rows[nearest.row][nearest.column] = piece;
  }
  return rows;
}

/** One dial for each named number and each free size. Its range is the contest's, or reaches down to the value. */
export function dials<Input>(format: Format<Input>, input: Input): Dial[] {
  const fields = input as Fields;
  const dial = (id: string, label: Text, value: number, min: number, max: number): Dial => ({
    id,
    label,
    value,
    min: Math.min(min, value),
    max,
  });
  return format.parts.flatMap((part) => {
    if (part.kind === "numbers") {
      return Object.entries(part.fields).map(([id, { label, min, max }]) =>
        dial(id, label, fields[id] as number, min, max),
      );
    }
    const cells = fields[part.name] as Value[][];
    return sizesOf(part).flatMap((size, axis) => {
      if (!isRange(size)) return [];
      const name = part.kind === "list" ? "length" : axis ? "columns" : "rows";
      const { length } = axis ? cells[0] : cells;
      return dial(
        `${part.name}.${name}`,
        FREE_SIZES[name],
        length,
        Math.max(size.min, 1),
        size.max,
      );
    });
  });
}

/** What an empty cell holds: the first kind, or the number nearest to 0. */
export function blankOf(cells: Cells): Value {
  return isRange(cells) ? Math.min(cells.max, Math.max(cells.min, 0)) : cells[0].value;
}

/** The input with one dial turned, as far as it can go. Grids and lists are cropped, or padded with blanks. */
export function setDial<Input>(
  format: Format<Input>,
  input: Input,
  id: string,
  value: number,
): Input {
  const dial = dials(format, input).find((each) => each.id === id);
  if (!dial || Number.isNaN(value)) return input;
  const isNamed = id in fieldsOf(format);
  const turned = Math.min(dial.max, Math.max(isNamed ? floorOf(format, id) : 1, Math.round(value)));
  const result = { ...input } as Fields;
  if (isNamed) result[id] = turned;
  for (const part of format.parts) {
    if (part.kind === "numbers") continue;
    const sized = (size: Size, name: string, old: number): number =>
      size === id || `${part.name}.${name}` === id ? turned : old;
    if (part.kind === "list") {
      const line = result[part.name] as Value[];
      result[part.name] = Array.from(
        { length: sized(part.length, "length", line.length) },
        (_, at) => line[at] ?? blankOf(part.cells),
      );
    } else {
      const rows = result[part.name] as Value[][];
      const width = sized(part.columns, "columns", rows[0].length);
      result[part.name] = resized(part, rows, sized(part.rows, "rows", rows.length), width);
    }
  }
  return format.rules.reduce(
    (mended, rule) => (rule.mend && rule.broken(mended) ? rule.mend(mended, id) : mended),
    result as Input,
  );
}
