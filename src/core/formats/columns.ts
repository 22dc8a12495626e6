import { ROOM_AROUND_A_CELL } from "../parse.ts";
import { notAllowed, wrongFields } from "../parsing/messages.ts";
import { type Row, readValue } from "../parsing/reader.ts";
import type { Random } from "../random.ts";
import { cellWidth, fitted, printRow, randomRow, within } from "./cells.ts";
import type { ReadValue, StarterTerms } from "./handler.ts";
import { simplerValues } from "./simpler.ts";
import { type Cells, type Columns, type Fields, isTyped, type Value } from "./values.ts";

/** One line of named values. */
export type Item = Record<string, Value>;

export interface Line {
  /** The most characters that it takes, written loosely. */
  room: number;
  split?(text: string): Row[];
  read(line: number, tokens: string[], input: Fields): Item;
  print(item: Item): string;
  random(input: Fields, random: Random): Item;
  /** The item with each value brought within the input's limits. */
  fitted(item: Item, input: Fields): Item;
  simpler(item: Item, input: Fields): Iterable<Item>;
  starter(terms: StarterTerms): ReadValue[];
}

export function lineOf(declared: Columns): Line {
  const columns = Object.entries(declared).map(([name, column]) => ({
    name,
    column,
    label: column.label ?? name,
    widest: within(column),
  }));
  /** Builds an item from left to right, since a limit may name an earlier column. */
  const build = (input: Fields, choose: (cells: Cells, place: number) => Value): Item => {
    const known: Fields = Object.create(input);
    const item: Item = {};
    for (const [place, { name, column }] of columns.entries()) {
      item[name] = choose(within(column, known), place);
      known[name] = item[name];
    }
    return item;
  };
  return {
    room: columns.reduce((sum, { widest }) => sum + cellWidth(widest) + ROOM_AROUND_A_CELL, 0),
    split: Object.values(declared)
      .filter(isTyped)
      .find((type) => type.split)?.split,
    read(line, tokens, input) {
      if (tokens.length !== columns.length) throw wrongFields(line, tokens.length, columns);
      return build(input, (cells, place) => {
        const value = readValue(tokens[place], cells);
        if (value === undefined) throw notAllowed(line, tokens[place], cells, columns[place].label);
        return value;
      });
    },
    print: (item) => columns.map(({ name, widest }) => printRow([item[name]], widest)).join(" "),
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
    starter: (terms) =>
      columns.map(({ name, column }) => ({ name: terms.name(name), type: terms.type(column) })),
  };
}
