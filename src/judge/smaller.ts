import { paintCell } from "../core/edit.ts";
import { type Cells, type Fields, type Format, isRange, type Value } from "../core/format.ts";
import { blankOf, fitted, kindsOf, randomRow, within } from "../core/formats/cells.ts";
import { evaluate, mentions } from "../core/formats/expression.ts";
import type { CellTable } from "../core/formats/handler.ts";
import { sizeRanges } from "../core/formats/measure.ts";
import { handlersOf } from "../core/formats/parts.ts";
import { simplerValues } from "../core/formats/simpler.ts";
import type { Random } from "../core/random.ts";
import { axesOf, fieldsOf, isSize } from "../core/sizes.ts";

/** A cut of one length is tried at this many places at most. */
const MOST_STARTS = 256;

/** The input with the size called `name` less by `count`. Each axis loses its items from its own start. */
function cut(format: Format, input: Fields, name: string, starts: number[], count: number): Fields {
  const result: Fields = { ...input, [name]: (input[name] as number) - count };
  const after = { ...result };
  for (const { axes } of handlersOf(format)) {
    for (const [index, { size, remove }] of axes
      .filter((axis) => mentions(axis.size, name))
      .entries()) {
      const left = evaluate(size as string, after);
      const lost = evaluate(size as string, input) - left;
      const start = Math.min(starts[index] ?? starts[0], left);
      if (lost > 0) Object.assign(result, remove?.(result, start, lost));
    }
  }
  return result;
}

/** For each named number that is not a size, the input with it lowered by `count`, down to its minimum. */
function* lowered(format: Format, input: Fields, count: number): Generator<Fields> {
  for (const [name, range] of Object.entries(fieldsOf(format, input))) {
    const value = input[name] as number;
    if (isSize(format, name) || value <= range.min) continue;
    yield { ...input, [name]: fitted(value - count, range) };
  }
}

/** Where a run of `count` out of `length` items may start: at the end, and then from the front. */
function startsOf(length: number, count: number): number[] {
  const places = Math.min(MOST_STARTS, Math.ceil(length / count) - 1);
  return [length - count, ...Array.from({ length: places }, (_, at) => at * count)];
}

function* namedCuts(
  format: Format,
  input: Fields,
  name: string,
  count: number,
): Generator<Fields[]> {
  const starts = startsOf(input[name] as number, count);
  const isSquare = handlersOf(format).some(
    ({ axes, table }) => table && axes.filter(({ size }) => size === name).length > 1,
  );
  for (const row of starts) {
    for (const column of isSquare ? starts : [row]) {
      const smaller = cut(format, input, name, [row, column], count);
      const repairs = [...lowered(format, smaller, count)];
      // When several numbers add up to the size, the failure may depend on any one, so try each.
      if (
        repairs.length > 1 &&
        format.rules.some((rule) => (rule.repair ?? rule.mend) && rule.broken(smaller))
      ) {
        for (const repair of repairs) yield [repair];
      } else yield [smaller, ...repairs];
    }
  }
}

/** Each case of an input, with its format and a way to put a changed one back. */
function* casesIn(
  format: Format,
  input: Fields,
): Generator<[Format, Fields, (other: Fields) => Fields]> {
  for (const { sequence } of handlersOf(format)) {
    if (!sequence?.format) continue;
    const all = input[sequence.name] as Fields[];
    for (const [at, each] of all.entries()) {
      yield [sequence.format, each, (other) => sequence.with(input, all.with(at, other))];
    }
  }
}

/**
 * Inputs with fewer cells, the largest cuts first. Each comes with variants that lower another
 * number, since a rule may tie that number to the size. The caller takes the first legal variant.
 */
export function* withFewerCells(format: Format, input: Fields): Generator<Fields[]> {
  const sizes = sizeRanges(format).flatMap(([name, min]) => {
    const axis = axesOf(format).find(({ id, size }) => isRange(size) && id === name);
    if (axis && !axis.remove) return [];
    return { name, min, axis, length: axis ? axis.length(input) : (input[name] as number) };
  });
  const longest = Math.max(0, ...sizes.map(({ length }) => length));
  for (let count = 2 ** Math.floor(Math.log2(longest)); count >= 1; count /= 2) {
    for (const { name, min, axis, length } of sizes) {
      if (length - count < min) continue;
      if (!axis) yield* namedCuts(format, input, name, count);
      for (const start of axis ? startsOf(length, count) : []) {
        yield [{ ...input, ...axis?.remove?.(input, start, count) }];
      }
    }
  }
  for (const [inner, each, put] of casesIn(format, input)) {
    for (const variants of withFewerCells(inner, each)) yield variants.map(put);
  }
}

/** The input with one cell of each table set at random. It may be illegal. */
export function mutated(format: Format, input: Fields, random: Random): Fields {
  return handlersOf(format).reduce((result, { table }) => {
    const rows = table?.rows(input) ?? [];
    if (!table || !rows[0]?.length) return result;
    const anyRow = (): number => random.integer(0, rows.length - 1);
    const anyColumn = (): number => random.integer(0, rows[0].length - 1);
    // A value that the input already holds is the likeliest to matter.
    const [other] = randomRow(1, within(table.declared, input), random);
    const value = random.chance(0.5) ? rows[anyRow()][anyColumn()] : other;
    return paintCell(format, result, table.name, anyRow(), anyColumn(), value);
  }, input);
}

/** One step toward the blank value: the kind before, or half the distance. */
function halved(value: Value, cells: Cells): Value {
  const least = blankOf(cells) as number;
  if (isRange(cells)) return least + Math.trunc(((value as number) - least) / 2);
  return simplerValues(value, cells).at(kindsOf(cells).length > 0 ? -1 : 0) ?? value;
}

function* simplerTables(table: CellTable, input: Fields): Generator<Fields> {
  const cells = within(table.declared, input);
  const rows = table.rows(input);
  // First simplify every cell at once, which keeps equal cells equal.
  if (rows.some((row) => row.some((value) => value !== blankOf(cells)))) {
    yield table.fromRows(
      rows.map((row) => row.map((value) => halved(value, cells))),
      input,
    );
  }
  for (const [row, values] of rows.entries()) {
    for (const [column, value] of values.entries()) {
      const others = simplerValues(value, cells);
      for (const other of kindsOf(cells).length > 0 ? others.slice(0, 1) : others) {
        yield table.fromRows(rows.with(row, values.with(column, other)), input);
      }
    }
  }
}

/** Inputs of the same size that are easier to read: emptier, or with smaller values. */
export function* withSimplerCells(format: Format, input: Fields): Generator<Fields[]> {
  const limits = fieldsOf(format, input);
  for (const { fields, typed, table, simpler } of handlersOf(format)) {
    const named = Object.keys(fields).filter((name) => !isSize(format, name));
    for (const name of [...named, ...Object.keys(typed ?? {})]) {
      for (const value of simplerValues(input[name] as Value, typed?.[name] ?? limits[name])) {
        yield [{ ...input, [name]: value }];
      }
    }
    for (const part of table ? simplerTables(table, input) : (simpler?.(input) ?? [])) {
      yield [{ ...input, ...part }];
    }
  }
  for (const [inner, each, put] of casesIn(format, input)) {
    for (const variants of withSimplerCells(inner, each)) yield variants.map(put);
  }
}
