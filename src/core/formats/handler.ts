import type { Format } from "../format.ts";
import type { Reader, Row } from "../parsing/reader.ts";
import type { Random } from "../random.ts";
import type { Text } from "../text.ts";
import type { Read, StarterTerms } from "./reads.ts";
import type {
  Bounds,
  Cells,
  Columns,
  DeclaredCells,
  Field,
  Fields,
  Rule,
  Size,
  Value,
  ValueType,
} from "./values.ts";

/**
 * All that the engine asks of one part of an input. Each kind of part has a module that makes its
 * handler from what the author declared. A member is left out where it does not apply. One that
 * returns `Fields` gives only what changes.
 */
export interface PartHandler {
  /** The whole numbers that it names, in the order written. */
  fields: Record<string, Bounds & { label: Text }>;
  /** The other single values that it names. */
  typed?: Record<string, ValueType & { label: Text }>;
  /** Outermost first. */
  axes: Axis[];
  table?: CellTable;
  sequence?: Sequence;
  isOneLine: boolean;
  /** The rules that its declaration implies. */
  rules?: Rule<Fields>[];
  /** Stands in for the usual splitting of the whole text into rows. */
  split?(text: string): Row[];
  /** Takes its rows from the reader and adds its values to `reader.input`, or throws a `ParseFailure`. */
  read(reader: Reader, partsAfter: number): void;
  /** Its line or lines of text. */
  print(input: Fields): string | string[];
  /** Random values at these lengths, one for each axis. */
  random?(random: Random, lengths: number[], numbers: Fields): Fields;
  /** Its values, cropped or padded to these lengths, and within the input's limits. */
  resize?(input: Fields, lengths: number[]): Fields;
  /** False if it has no legal values at these lengths. */
  fits?(lengths: number[]): boolean;
  /** How many values it holds at these lengths, if that is not their product. */
  cellsAt?(lengths: number[]): number;
  /** How many it holds in an input, if its lengths do not tell. */
  cellsIn?(input: Fields): number;
  /** The most characters that it takes at these lengths, if it has no table. */
  room?(lengths: number[]): number;
  /** Values that are easier to read, if it has no table. They may be illegal. */
  simpler?(input: Fields): Iterable<Fields>;
  /** What a starter program must read for it. */
  starter(terms: StarterTerms): Read;
}

/** A direction in which a part grows and shrinks, such as a grid's rows or a graph's vertices. */
export interface Axis {
  size: Size;
  /** The id and label of its control in the editor, which it has only when its size is free. */
  id: string;
  label: Text;
  length(input: Fields): number;
  /**
   * The part's values without `count` items from `start`: the shrinker's basic step. The input
   * already has the smaller size. An axis without it has no control, and only guides random inputs.
   */
  remove?(input: Fields, start: number, count: number): Fields;
}

/** A part's values as rows of cells, which is how they are drawn, edited and simplified. */
export interface CellTable {
  name: string;
  /** What a cell may hold in any input. */
  cells: Cells;
  /** The same as declared. `within(declared, input)` gives the limits in one input. */
  declared: DeclaredCells;
  rows(input: Fields): Value[][];
  /** The inverse of `rows`. */
  fromRows(rows: Value[][], input: Fields): Fields;
  /** The whole input with one cell set, for a part where `setCell` would not do. */
  paint?(input: Fields, row: number, column: number, value: Value): Fields;
}

/** A part whose value is an array of like items: rows, edges, lines, commands or cases. */
export interface Sequence {
  name: string;
  /** The whole input with these items, and with the number that counts them. */
  with(input: Fields, items: Field[]): Fields;
  /** The values on each item's line, if all have the same. */
  columns?: Columns;
  /** The format of each item, if it is a case. */
  format?: Format;
}

/** Carries its own handler, so that only the pages that use its kind load the code. */
export interface OwnPart<Kind extends string = string> {
  kind: Kind;
  handler: PartHandler;
}

/** Carries, in the type alone, what a part adds to the parsed input. */
export interface Adds<Added> {
  readonly adds?: Added;
}
