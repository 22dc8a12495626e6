import { type Cells, type Fields, type Format, isRange, type Size, type Value } from "./format.ts";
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

function blankOf(cells: Cells): Value {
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
    const fitted = (length: number, line: Value[] = []): Value[] =>
      Array.from({ length }, (_, at) => line[at] ?? blankOf(part.cells));
    if (part.kind === "list") {
      const line = result[part.name] as Value[];
      result[part.name] = fitted(sized(part.length, "length", line.length), line);
    } else {
      const rows = result[part.name] as Value[][];
      const width = sized(part.columns, "columns", rows[0].length);
      result[part.name] = Array.from({ length: sized(part.rows, "rows", rows.length) }, (_, at) =>
        fitted(width, rows[at]),
      );
    }
  }
  return result as Input;
}
