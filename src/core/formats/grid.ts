import { endsEarly, wrongRows } from "../parsing/messages.ts";
import { cellTokens, type Row } from "../parsing/reader.ts";
import type { Random } from "../random.ts";
import { blankOf, kindsOf, printRow, randomRow, resizedRow, setCell, within } from "./cells.ts";
import { evaluate } from "./expression.ts";
import { isOnRing, placesWhere, ringRule, uniqueRule } from "./grid-rules.ts";
import type { Adds, PartHandler } from "./handler.ts";
import { fair } from "./skew.ts";
import {
  type DeclaredCells,
  type Fields,
  isRange,
  type Range,
  type Size,
  type Value,
  type ValueType,
} from "./values.ts";

export interface GridPart {
  kind: "grid";
  name: string;
  rows: Size;
  columns: Size;
  cells: DeclaredCells;
  ring?: Value;
}

/**
 * Rows of cells: numbers with spaces between them, or characters with none. With `ring`, every cell
 * on the edge must hold that value, and the editor keeps it so.
 */
export function grid<Name extends string, V extends Value = number>(
  name: Name,
  shape: { rows: Size; columns: Size; cells: DeclaredCells<V>; ring?: NoInfer<V> },
): GridPart & Adds<Record<Name, V[][]>> {
  return { kind: "grid", name, ...shape };
}

export function gridHandler(part: GridPart): PartHandler {
  const { name, cells: declared, ring } = part;
  const cells = within(declared);
  const hasRing = ring !== undefined;
  const blank = blankOf(cells);
  const uniques = kindsOf(cells).flatMap((kind) => (kind.unique ? kind.value : []));
  const rowsIn = (input: Fields): Value[][] => input[name] as Value[][];
  const widthWithNoRows = (input: Fields): number =>
    isRange(part.columns) ? Math.max(part.columns.min, 1) : evaluate(part.columns, input);
  const isFixed = (rows: Value[][], row: number, column: number): boolean =>
    hasRing && isOnRing(rows, row, column);

  /** A unique value moves, or swaps with another one. Nothing else overwrites it, or the ring. */
  function paint(input: Fields, row: number, column: number, value: Value): Fields {
    const painted = setCell(input, name, row, column, value);
    const rows = rowsIn(input);
    if (isFixed(rows, row, column)) return value === ring ? painted : input;
    const old = rows[row][column];
    const coversUnique = uniques.includes(old) && placesWhere(rows, (v) => v === old).length === 1;
    if (!uniques.includes(value)) return coversUnique ? input : painted;
    const others = placesWhere(rows, (v, r, c) => v === value && (r !== row || c !== column));
    return others.reduce((result, at, index) => {
      const left = coversUnique && index === 0 ? old : blank;
      const isEdge = isOnRing(rows, at.row, at.column);
      return setCell(result, name, at.row, at.column, isEdge ? (ring ?? left) : left);
    }, painted);
  }

  /** The ring follows the new edge. A unique value that is cropped moves to the nearest free cell. */
  function resize(input: Fields, [height, width]: number[]): Fields {
    const old = rowsIn(input);
    const now = within(declared, input);
    const inside = (row: number): Value[] =>
      (hasRing
        ? old[row]?.map((value, column) => (isFixed(old, row, column) ? blank : value))
        : old[row]) ?? [];
    const rows = Array.from({ length: height }, (_, row) =>
      resizedRow(inside(row), width, now, blank),
    );
    if (hasRing) {
      for (const at of placesWhere(rows, (_, r, c) => isFixed(rows, r, c))) {
        rows[at.row][at.column] = ring;
      }
    }
    for (const unique of uniques) {
      if (rows.some((values) => values.includes(unique))) continue;
      const [was = { row: 0, column: 0 }] = placesWhere(old, (value) => value === unique);
      const cost = ({ row, column }: typeof was): number =>
        Math.hypot(row - was.row, column - was.column) +
        (rows[row][column] === blank ? 0 : height + width);
      const free = placesWhere(rows, (v, r, c) => !uniques.includes(v) && !isFixed(rows, r, c));
      const [nearest] = free.sort((a, b) => cost(a) - cost(b));
      if (nearest) rows[nearest.row][nearest.column] = unique;
    }
    return { [name]: rows };
  }

  /** Random cells, with the ring and one of each unique kind, which chance would almost never give. */
  function draw(random: Random, [height, width]: number[], numbers: Fields): Fields {
    const now = within(declared, numbers);
    const rows = Array.from({ length: height }, () => randomRow(width, now, random));
    if ((!hasRing && uniques.length === 0) || height * width === 0) return { [name]: rows };
    const plain = rows.map((row) => row.map((value) => (uniques.includes(value) ? blank : value)));
    const even = fair(random);
    return uniques.reduce(
      (input, value) =>
        paint(input, even.integer(0, height - 1), even.integer(0, width - 1), value),
      resize({ ...numbers, [name]: plain }, [height, width]),
    );
  }

  return {
    fields: {},
    axes: [
      {
        size: part.rows,
        id: `${name}.rows`,
        label: { en: "rows", ko: "행" },
        length: (input) => rowsIn(input).length,
        remove: (input, start, count) => ({ [name]: rowsIn(input).toSpliced(start, count) }),
      },
      {
        size: part.columns,
        id: `${name}.columns`,
        label: { en: "columns", ko: "열" },
        length: (input) => rowsIn(input)[0]?.length ?? widthWithNoRows(input),
        remove: (input, start, count) => ({
          [name]: rowsIn(input).map((row) => row.toSpliced(start, count)),
        }),
      },
    ],
    table: { name, cells, declared, rows: rowsIn, fromRows: (rows) => ({ [name]: rows }), paint },
    isOneLine: false,
    split: (cells as ValueType).split,
    rules: [
      ...(hasRing ? [ringRule(name, ring)] : []),
      ...uniques.map((value) => uniqueRule(name, value)),
    ],
    read(reader, partsAfter) {
      const { rows, next, lastLine } = reader;
      // With no stated size, the grid takes all rows but one for each later part.
      const left = rows.length - next - partsAfter;
      const isExact = partsAfter > 0 && isRange(part.rows) && part.rows.min === part.rows.max;
      const stated = isExact ? (part.rows as Range).min : reader.known(part.rows);
      // Rows of no cells are blank lines, which never reach the reader.
      if (stated !== undefined && reader.known(part.columns) === 0) {
        reader.input[name] = Array.from({ length: stated }, () => []);
        return;
      }
      if (left < 1 && stated === undefined) throw endsEarly(lastLine);
      const wanted = stated ?? reader.measure(part.rows, left, rows[next].line, "row");
      const values = reader.cells(rows.slice(next, next + wanted), part.columns, declared);
      if (values.length < wanted) throw wrongRows(lastLine, values.length, wanted);
      reader.input[name] = values;
      reader.next += wanted;
      const extra = rows.slice(reader.next);
      const looksLikeRow = (row: Row): boolean =>
        cellTokens(row, cells, reader.known(part.columns)).length === values[0]?.length;
      if (!partsAfter && left > wanted && extra.every(looksLikeRow)) {
        throw wrongRows(extra[0].line, left, wanted);
      }
    },
    print: (input) => rowsIn(input).map((row) => printRow(row, cells)),
    random: draw,
    resize,
    fits(lengths) {
      const [height, width] = lengths.map((length) => Math.max(0, length - (hasRing ? 2 : 0)));
      return height * width >= uniques.length;
    },
    starter: (terms) => ({
      kind: "grid",
      ...terms.variable(name, cells),
      rows: terms.size(part.rows),
      columns: terms.size(part.columns),
    }),
  };
}
