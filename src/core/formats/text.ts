import { ROOM_AROUND_A_CELL } from "../parse.ts";
import { exactRows } from "../parsing/exact.ts";
import { noEnding, wrongCharacter } from "../parsing/item-messages.ts";
import { wrongLength } from "../parsing/messages.ts";
import type { Reader, Row } from "../parsing/reader.ts";
import type { Random } from "../random.ts";
import { alphabetOf } from "./characters.ts";
import type { Adds, OwnPart, PartHandler } from "./handler.ts";
import { type Counted, sequenceHandler } from "./sequence.ts";
import { fair } from "./skew.ts";
import { fillUnique } from "./unique.ts";
import { type Fields, isRange, type Size } from "./values.ts";

export interface TextShape {
  length: Size;
  /** With ranges, as in "A-Za-z ()". Left out, a line may hold anything. */
  characters?: string;
  /** What every line ends with. It counts toward the length. */
  ending?: string;
}

export interface TextPart extends OwnPart<"text">, TextShape {
  name: string;
}

export interface LinesPart extends OwnPart<"lines">, TextShape, Counted {
  name: string;
}

const LENGTH = { en: "length", ko: "길이" };

const lengthOf = (line: string): number => [...line].length;

/** One whole line, as both parts treat it. */
function wholeLine({ length: size, characters, ending = "" }: TextShape) {
  const alphabet = alphabetOf(characters);
  const mayBeEmpty = isRange(size) && size.min === 0;
  const bodyOf = (line: string): string => line.slice(0, line.length - ending.length);
  /** Spaces at an end are data only where the line may hold them. */
  const textOf = ({ text = "" }: Row): string => {
    if (!alphabet.hasSpace) return text.trim();
    return ending ? text.trimEnd() : text;
  };
  return {
    textOf,
    empty: mayBeEmpty ? "" : undefined,
    read(reader: Reader): string {
      const next = reader.rows[reader.next];
      if (mayBeEmpty && !next) return "";
      if (mayBeEmpty && next.blanks) {
        next.blanks--;
        return "";
      }
      const row = reader.line();
      const text = textOf(row);
      if (!text.endsWith(ending)) throw noEnding(row.line, ending);
      const body = [...bodyOf(text)].map((character, at) => {
        const read = alphabet.read(character);
        if (read) return read;
        throw wrongCharacter(row.line, at + 1, character, alphabet.listed ?? "");
      });
      const found = body.length + ending.length;
      const wanted = reader.known(size) ?? reader.measure(size, found, row.line, "character");
      if (found !== wanted) throw wrongLength(row.line, "character", found, wanted, true);
      return body.join("") + ending;
    },
    random: (length: number, random: Random): string =>
      alphabet.random(Math.max(0, length - ending.length), random) + ending,
    /** The line without `count` characters from `start`. It keeps its ending. */
    without: (line: string, start: number, count: number): string =>
      [...bodyOf(line)].toSpliced(start, count).join("") + ending,
    resized(line: string, length: number): string {
      const body = [...bodyOf(line)];
      const wanted = { length: Math.max(0, length - ending.length) };
      return Array.from(wanted, (_, at) => body[at] ?? alphabet.blank).join("") + ending;
    },
    *simpler(line: string): Generator<string> {
      for (const body of alphabet.simpler(bodyOf(line))) yield body + ending;
    },
  };
}

/** One whole line, spaces included. */
export function text<Name extends string>(
  name: Name,
  shape: TextShape,
): TextPart & Adds<Record<Name, string>> {
  const line = wholeLine(shape);
  const textIn = (input: Fields): string => input[name] as string;
  const handler: PartHandler = {
    fields: {},
    axes: [
      {
        size: shape.length,
        id: `${name}.length`,
        label: { en: `length of ${name}`, ko: `${name}의 길이` },
        length: (input) => lengthOf(textIn(input)),
        remove: (input, start, count) => ({ [name]: line.without(textIn(input), start, count) }),
      },
    ],
    isOneLine: true,
    split: exactRows,
    read(reader) {
      reader.input[name] = line.read(reader);
    },
    print: textIn,
    random: (random, [length]) => ({ [name]: line.random(length, random) }),
    resize: (input, [length]) => ({ [name]: line.resized(textIn(input), length) }),
    room: ([length]) => 2 * length + ROOM_AROUND_A_CELL,
    *simpler(input) {
      for (const other of line.simpler(textIn(input))) yield { [name]: other };
    },
    starter: (terms) => ({ kind: "text", ...terms.named(name) }),
  };
  return { kind: "text", name, ...shape, handler };
}

/** Whole lines, spaces included. */
export function lines<Name extends string>(
  name: Name,
  shape: TextShape & Counted,
): LinesPart & Adds<Record<Name, string[]>> {
  const { length: size, count, until } = shape;
  const line = wholeLine(shape);
  const linesIn = (input: Fields): string[] => input[name] as string[];
  const base = sequenceHandler<string>(
    {
      ...line,
      name,
      count,
      until,
      noun: { en: "line", ko: "줄" },
      textOf: (row) => (line.empty === "" && row.blanks ? "" : line.textOf(row).trimEnd()),
      print: (item) => item,
      fill(items, [many, longest], _, random) {
        const even = fair(random);
        // Free lengths differ from line to line, up to the one that was asked for.
        const length = (): number =>
          isRange(size) && even.chance(0.5)
            ? even.integer(Math.min(size.min, longest), longest)
            : longest;
        const kept = isRange(size) ? items : items.map((item) => line.resized(item, longest));
        const draw = (isRetry: boolean): string => line.random(length(), isRetry ? even : random);
        return fillUnique(kept, many, draw, (item) => item !== until && !/^ +$/.test(item));
      },
    },
    [
      {
        size,
        id: `${name}.length`,
        label: LENGTH,
        length: (input) => linesIn(input).reduce((most, item) => Math.max(most, lengthOf(item)), 0),
        remove: isRange(size)
          ? undefined
          : (input, start, many) => ({
              [name]: linesIn(input).map((item) => line.without(item, start, many)),
            }),
      },
    ],
  );
  const handler: PartHandler = {
    ...base,
    split: exactRows,
    cellsIn: (input) => linesIn(input).reduce((sum, item) => sum + Math.max(1, item.length), 0),
    room: ([many, length]) => many * (2 * length + ROOM_AROUND_A_CELL),
    starter: (terms) => ({ kind: "lines", ...terms.repeated(name, shape) }),
  };
  return { kind: "lines", name, ...shape, handler };
}
