// What rows, edges, lines, commands and cases share: how many there are, and where they end.
import {
  extraItem,
  type Noun,
  noEndLine,
  noItems,
  tooFewItems,
  tooManyItems,
} from "../parsing/item-messages.ts";
import { endsEarly } from "../parsing/messages.ts";
import type { Reader, Row } from "../parsing/reader.ts";
import { type Random, seeded } from "../random.ts";
import type { Axis, PartHandler, Sequence } from "./handler.ts";
import { skewed } from "./skew.ts";
import { type Field, type Fields, isRange, type Size } from "./values.ts";

export interface Counted {
  count: Size;
  /** The line that follows the last item. */
  until?: string;
}

/** How one kind of sequence treats its items. */
export interface Items<Item extends Field> extends Counted {
  name: string;
  noun: Noun;
  /** Takes the rows of one item. `place` counts from 0. */
  read(reader: Reader, place: number): Item;
  print(item: Item): string | string[];
  /** These items, and after them random ones up to the length of the first axis. */
  fill(items: Item[], lengths: number[], input: Fields, random: Random): Item[];
  simpler(item: Item, input: Fields): Iterable<Item>;
  /** A row as it is compared with the end line. Left out, its spacing does not matter. */
  textOf?(row: Row): string;
  /** The item that a missing last line stands for, if lines may be empty. */
  empty?: Item;
}

type SequenceHandler = Omit<PartHandler, "starter"> &
  Required<Pick<PartHandler, "resize" | "simpler">> & { sequence: Sequence };

/** A row with single spaces, and its numbers written plainly. */
function tidied({ tokens }: Row): string {
  return tokens.map((token) => token.replace(/^(\+|-(?=0+$))?0*(?=\d+$)/, "")).join(" ");
}

function readCounted<Item extends Field>(
  kind: Items<Item>,
  reader: Reader,
  wanted: number,
  isLast: boolean,
): Item[] {
  const size = kind.count as string;
  const items: Item[] = [];
  while (items.length < wanted) {
    const item = reader.rows[reader.next] ? kind.read(reader, items.length) : kind.empty;
    if (item === undefined)
      throw tooFewItems(reader.lastLine, kind.noun, items.length, size, wanted);
    items.push(item);
  }
  const extra = reader.rows[reader.next];
  if (isLast && extra) throw extraItem(extra.line, kind.noun, size, wanted);
  return items;
}

function readToEnd<Item extends Field>(
  kind: Items<Item>,
  reader: Reader,
  partsAfter: number,
): Item[] {
  const { name, noun, count, until, textOf = tidied } = kind;
  const { min, max } = isRange(count) ? count : { min: 1, max: Infinity };
  // With no end line, it takes all rows but one for each later part.
  const end = reader.rows.length - (until === undefined ? partsAfter : 0);
  const first = reader.rows[reader.next];
  const items: Item[] = [];
  const isEndLine = (row: Row): boolean => until !== undefined && textOf(row) === until;
  while (reader.next < end && !isEndLine(reader.rows[reader.next])) {
    if (items.length === max) throw tooManyItems(reader.rows[reader.next].line, noun, max);
    items.push(kind.read(reader, items.length));
  }
  if (items.length === 0 && min > 0) {
    throw first ? noItems(first.line, name) : endsEarly(reader.lastLine);
  }
  reader.measure(count, items.length, first?.line ?? reader.lastLine, "row");
  if (until !== undefined && reader.next < end) reader.next++;
  else if (until !== undefined) reader.warnings.push(noEndLine(until));
  return items;
}

/** All of a handler but what it says of its items' sizes. `more` are its axes after the count. */
export function sequenceHandler<Item extends Field>(
  kind: Items<Item>,
  more: Axis[] = [],
): SequenceHandler {
  const { name, count, until, noun } = kind;
  const itemsIn = (input: Fields): Item[] => input[name] as Item[];
  return {
    fields: {},
    axes: [
      {
        size: count,
        id: `${name}.count`,
        label: { en: `${noun.en}s`, ko: `${noun.ko} 수` },
        length: (input) => itemsIn(input).length,
        remove: (input, start, many) => ({ [name]: itemsIn(input).toSpliced(start, many) }),
      },
      ...more,
    ],
    sequence: {
      name,
      with: (input, items) => ({ ...input, ...counting(count, input, items), [name]: items }),
    },
    isOneLine: false,
    read(reader, partsAfter) {
      const wanted = reader.known(count);
      reader.input[name] =
        wanted === undefined
          ? readToEnd(kind, reader, partsAfter)
          : readCounted(kind, reader, wanted, partsAfter === 0);
    },
    print: (input) =>
      itemsIn(input)
        .flatMap(kind.print)
        .concat(until ?? []),
    random: (random, lengths, numbers) => ({ [name]: kind.fill([], lengths, numbers, random) }),
    resize(input, lengths) {
      // New items are random, since a blank one would often break a rule. Small ones are easy to read.
      const random = skewed(seeded(lengths[0]), "small");
      return { [name]: kind.fill(itemsIn(input).slice(0, lengths[0]), lengths, input, random) };
    },
    *simpler(input) {
      const items = itemsIn(input);
      for (const [at, item] of items.entries()) {
        for (const other of kind.simpler(item, input)) yield { [name]: items.with(at, other) };
      }
    },
  };
}

/** The number that counts these items, if a number does so by itself. */
export function counting(count: Size, input: Fields, items: readonly unknown[]): Fields {
  return typeof count === "string" && count in input ? { [count]: items.length } : {};
}

/** These items, and after them what `make` gives, up to `count`. */
export function padded<Item>(items: Item[], count: number, make: (place: number) => Item): Item[] {
  return Array.from({ length: count }, (_, place) => items[place] ?? make(place));
}
