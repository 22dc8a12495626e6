import { wrongRows } from "../parsing/messages.ts";
import { blankOf, fitted, printRow, randomRow, within } from "./cells.ts";
import type { Adds, Axis, OwnPart, PartHandler } from "./handler.ts";
import type { DeclaredCells, Fields, Value, ValueType } from "./values.ts";

interface BoxShape<V extends Value = Value> {
  layers: string;
  rows: string;
  columns: string;
  cells: DeclaredCells<V>;
}

export interface BoxPart extends OwnPart<"box">, BoxShape {
  name: string;
}

const SIDES = [
  { id: "layers", label: { en: "layers", ko: "층" } },
  { id: "rows", label: { en: "rows", ko: "행" } },
  { id: "columns", label: { en: "columns", ko: "열" } },
] as const;

const times = <T>(length: number, make: (at: number) => T): T[] =>
  Array.from({ length }, (_, at) => make(at));

/** Nested arrays without `count` items from `start`, at this depth. */
function without(items: unknown[], depth: number, start: number, count: number): unknown[] {
  if (depth === 0) return items.toSpliced(start, count);
  return items.map((item) => without(item as unknown[], depth - 1, start, count));
}

/** Grids of one size, written one under another. */
export function box<Name extends string, V extends Value = number>(
  name: Name,
  shape: BoxShape<V>,
): BoxPart & Adds<Record<Name, V[][][]>> {
  const declared: DeclaredCells = shape.cells;
  const cells = within(declared);
  const layersIn = (input: Fields): Value[][][] => input[name] as Value[][][];
  const stacked = (rows: Value[][], layers: number): Fields => {
    const height = rows.length / layers;
    return { [name]: times(layers, (layer) => rows.slice(layer * height, (layer + 1) * height)) };
  };
  const axes = SIDES.map(
    ({ id, label }, depth): Axis => ({
      size: shape[id],
      id: `${name}.${id}`,
      label,
      length(input) {
        const layers = layersIn(input);
        return [layers, layers[0], layers[0]?.[0]][depth]?.length ?? 0;
      },
      remove: (input, start, count) => ({
        [name]: without(layersIn(input), depth, start, count) as Value[][][],
      }),
    }),
  );
  const handler: PartHandler = {
    fields: {},
    axes,
    table: {
      name,
      cells,
      declared,
      rows: (input) => layersIn(input).flat(),
      fromRows: (rows, input) => stacked(rows, layersIn(input).length),
      paint(input, row, column, value) {
        const rows = layersIn(input).flat();
        const painted = rows.with(row, rows[row].with(column, value));
        return { ...input, ...stacked(painted, layersIn(input).length) };
      },
    },
    isOneLine: false,
    split: (cells as ValueType).split,
    read(reader, partsAfter) {
      const [layers = 0, height = 0] = [reader.known(shape.layers), reader.known(shape.rows)];
      const wanted = layers * height;
      const lines = reader.rows.slice(reader.next, reader.next + wanted);
      const rows = reader.cells(lines, shape.columns, declared);
      if (rows.length < wanted) throw wrongRows(reader.lastLine, rows.length, wanted);
      reader.next += wanted;
      const extra = reader.rows.slice(reader.next);
      if (!partsAfter && extra.length > 0)
        throw wrongRows(extra[0].line, wanted + extra.length, wanted);
      Object.assign(reader.input, stacked(rows, layers));
    },
    print: (input) => layersIn(input).flatMap((rows) => rows.map((row) => printRow(row, cells))),
    random(random, [layers, height, width], numbers) {
      const now = within(declared, numbers);
      return stacked(
        times(layers * height, () => randomRow(width, now, random)),
        layers,
      );
    },
    resize(input, [layers, height, width]) {
      const [old, now] = [layersIn(input), within(declared, input)];
      const cell = (z: number, y: number, x: number): Value =>
        fitted(old[z]?.[y]?.[x] ?? blankOf(now), now);
      return {
        [name]: times(layers, (z) => times(height, (y) => times(width, (x) => cell(z, y, x)))),
      };
    },
    starter: (terms) => ({
      kind: "box",
      ...terms.variable(name, cells),
      layers: terms.size(shape.layers) as string,
      rows: terms.size(shape.rows) as string,
      columns: terms.size(shape.columns) as string,
    }),
  };
  return { kind: "box", name, ...shape, handler };
}
