import { ROOM_AROUND_A_CELL } from "../parse.ts";
import { notAllowed, wrongFields } from "../parsing/messages.ts";
import { quickReader } from "../parsing/quick.ts";
import { type Row, readValue } from "../parsing/reader.ts";
import type { Random } from "../random.ts";
import { cellWidth, fitted, randomRow, within } from "./cells.ts";
import { mentions } from "./expression.ts";
import { simplerValues } from "./simpler.ts";
import { type Cells, type Columns, type Fields, isTyped, type Value } from "./values.ts";

/** One line of named values. */
export type Item = Record<string, Value>;

export interface Line {
  /** The most characters that it takes, written loosely. */
  room: number;
  split?(text: string): Row[];
  read(row: Row, input: Fields): Item;
  print(item: Item): string;
  random(input: Fields, random: Random): Item;
  /** The item with each value brought within the input's limits. */
  fitted(item: Item, input: Fields): Item;
  simpler(item: Item, input: Fields): Iterable<Item>;
}

export function lineOf(declared: Columns): Line {
  const columns = Object.entries(declared).map(([name, column]) => ({
    name,
    column,
    label: column.label ?? name,
    widest: within(column),
    print: (isTyped(column) && column.print) || String,
  }));
  const names = Object.keys(declared);
  const isChained = columns.some(({ column }) =>
    names.some(
      (name) => !isTyped(column) && (mentions(column.min, name) || mentions(column.max, name)),
    ),
  );
  // The limits are the same for every row of an input, unless one names an earlier column.
  let latest: { input: Fields; limits: Cells[] } | undefined;
  const limitsIn = (input: Fields): Cells[] => {
    if (latest?.input !== input) {
      latest = { input, limits: columns.map(({ column }) => within(column, input)) };
    }
    return latest.limits;
  };
  const build = (input: Fields, choose: (cells: Cells, place: number) => Value): Item => {
    const item: Item = {};
    for (let place = 0; place < columns.length; place++) {
      const { name, column } = columns[place];
      const cells = isChained ? within(column, { ...input, ...item }) : limitsIn(input)[place];
      item[name] = choose(cells, place);
    }
    return item;
  };
  const readQuickly = columns.some(({ column }) => isTyped(column))
    ? undefined
    : quickReader({ min: Number.MIN_SAFE_INTEGER, max: Number.MAX_SAFE_INTEGER });
  return {
    room: columns.reduce((sum, { widest }) => sum + cellWidth(widest) + ROOM_AROUND_A_CELL, 0),
    split: Object.values(declared)
      .filter(isTyped)
      .find((type) => type.split)?.split,
    read(row, input) {
      const quick = row.plain ? readQuickly?.(row.plain, columns.length) : undefined;
      const found = quick ?? row.tokens;
      if (found.length !== columns.length) throw wrongFields(row.line, found.length, columns);
      return build(input, (cells, place) => {
        const value = quick ? quick[place] : readValue(found[place] as string, cells);
        if (value !== undefined && fitted(value, cells) === value) return value;
        throw notAllowed(row.line, row.tokens[place], cells, columns[place].label);
      });
    },
    print: (item) => columns.map(({ name, print }) => print(item[name])).join(" "),
    random: (input, random) => build(input, (cells) => randomRow(1, cells, random)[0]),
    fitted: (item, input) =>
      build(input, (cells, place) => fitted(item[columns[place].name], cells)),
    *simpler(item, input) {
      for (const { name, column } of columns) {
        for (const value of simplerValues(item[name], within(column, { ...input, ...item }))) {
          yield { ...item, [name]: value };
        }
      }
    },
  };
}
