import { blankOf, paintCell, setCell } from "../core/edit.ts";
import { type Cells, type Fields, type Format, isRange, type Value } from "../core/format.ts";
import type { Random } from "../core/random.ts";
import { fieldsOf, isSize, sizesOf } from "../core/sizes.ts";
import { sizeRanges } from "./sizes.ts";

/** The input without `count` rows or columns of the size called `name`, each axis from its own start. */
function cut(format: Format, input: Fields, name: string, starts: number[], count: number): Fields {
  const result: Fields = { ...input, [name]: (input[name] as number) - count };
  const without = <T>(items: T[], size: unknown, start: number): T[] =>
    size === name ? items.toSpliced(start, count) : items;
  for (const part of format.parts) {
    if (part.kind === "list") {
      result[part.name] = without(input[part.name] as Value[], part.length, starts[0]);
    } else if (part.kind === "grid") {
      const rows = without(input[part.name] as Value[][], part.rows, starts[0]);
      result[part.name] = rows.map((row) => without(row, part.columns, starts[1]));
    }
  }
  return result;
}

/** The input with one of its other named numbers lowered, by `count` and then to its least. */
function* lowered(format: Format, input: Fields, count: number): Generator<Fields> {
  for (const [name, { min }] of Object.entries(fieldsOf(format))) {
    const value = input[name] as number;
    if (isSize(format, name) || value <= min) continue;
    yield { ...input, [name]: Math.max(min, value - count) };
  }
}

/**
 * Inputs with fewer cells, the boldest cuts first. Each comes with a few repairs, since a rule may
 * tie a named number to the size; the caller takes the first of them that is legal.
 */
export function* withFewerCells(format: Format, input: Fields): Generator<Fields[]> {
  const longest = Math.max(0, ...sizeRanges(format).map(([name]) => input[name] as number));
  for (let count = 2 ** Math.floor(Math.log2(longest)); count >= 1; count /= 2) {
    for (const [name, min] of sizeRanges(format)) {
      const size = input[name] as number;
      if (size - count < min) continue;
      const starts = [size - count];
      for (let start = 0; start < size - count; start += count) starts.push(start);
      const isSquare = format.parts.some(
        (part) => part.kind === "grid" && part.rows === name && part.columns === name,
      );
      for (const row of starts) {
        for (const column of isSquare ? starts : [row]) {
          const smaller = cut(format, input, name, [row, column], count);
          const repairs = [...lowered(format, smaller, count)];
          // Where several numbers share out the size, the fault may need any one of them to stay.
          if (
            repairs.length > 1 &&
            format.rules.some((rule) => rule.mend && rule.broken(smaller))
          ) {
            for (const repair of repairs) yield [repair];
          } else yield [smaller, ...repairs];
        }
      }
    }
  }
  yield* freeCuts(format, input);
}

/** Cuts of one row, column or item, where no named number states the size. */
function* freeCuts(format: Format, input: Fields): Generator<Fields[]> {
  for (const part of format.parts) {
    if (part.kind === "numbers") continue;
    const rows = input[part.name] as Value[][];
    for (const [axis, size] of sizesOf(part).entries()) {
      const { length } = axis ? rows[0] : rows;
      for (let at = 0; isRange(size) && length > size.min && at < length; at++) {
        const rest = axis ? rows.map((row) => row.toSpliced(at, 1)) : rows.toSpliced(at, 1);
        yield [{ ...input, [part.name]: rest }];
      }
    }
  }
}

/** The input with one cell of each grid or list set at random. It may be illegal. */
export function nudged(format: Format, input: Fields, random: Random): Fields {
  return format.parts.reduce((result, part) => {
    if (part.kind === "numbers") return result;
    const { name, cells } = part;
    const rows = (part.kind === "list" ? [input[name]] : input[name]) as Value[][];
    const anyRow = (): number => random.integer(0, rows.length - 1);
    const anyColumn = (): number => random.integer(0, rows[0].length - 1);
    // A value that the input already holds is the likeliest to matter.
    const other = isRange(cells) ? random.integer(cells.min, cells.max) : random.pick(cells).value;
    const value = random.chance(0.5) ? rows[anyRow()][anyColumn()] : other;
    return paintCell(format, result, name, anyRow(), anyColumn(), value);
  }, input);
}

function plainer(cells: Cells, value: Value): Value | undefined {
  if (!isRange(cells)) return cells[cells.findIndex((kind) => kind.value === value) - 1]?.value;
  const least = Number(blankOf(cells));
  return value === least ? undefined : least + Math.trunc((Number(value) - least) / 2);
}

/** Inputs of the same size that are easier to read: emptier, or with smaller values. */
export function* withPlainerCells(format: Format, input: Fields): Generator<Fields[]> {
  for (const lower of lowered(format, input, 1)) yield [lower];
  for (const part of format.parts) {
    if (part.kind === "numbers") continue;
    const { name, cells } = part;
    const rows = (part.kind === "list" ? [input[name]] : input[name]) as Value[][];
    const blank = blankOf(cells);
    // All at once, as when every tile is halved.
    const all = rows.map((row) => row.map((value) => plainer(cells, value) ?? value));
    if (rows.flat().some((value) => value !== blank)) {
      yield [{ ...input, [name]: part.kind === "list" ? all[0] : all }];
    }
    for (const [row, values] of rows.entries()) {
      for (const [column, value] of values.entries()) {
        if (value === blank) continue;
        yield [setCell(input, name, row, column, blank)];
        if (isRange(cells)) {
          yield [setCell(input, name, row, column, plainer(cells, value) ?? blank)];
        }
      }
    }
  }
}
