import { cellWidth, holdsCharacters, kindsOf, within } from "../formats/cells.ts";
import { evaluate } from "../formats/expression.ts";
import type { FormatParts } from "../formats/parts.ts";
import {
  type Cells,
  type DeclaredCells,
  type Fields,
  isRange,
  isTyped,
  type Range,
  type Size,
  type Value,
} from "../formats/values.ts";
import { fieldsOf, floorOf } from "../sizes.ts";
import type { Text } from "../text.ts";
import * as messages from "./messages.ts";
import { quickReader } from "./quick.ts";

/** The values of one line of plain text, or of one inner array of a literal. */
export interface Row {
  /** Counted from 1, in the text as it was given. */
  line: number;
  tokens: string[];
  /** The line itself, when it holds only digits, spaces and minus signs. */
  plain?: string;
  /** The line as it was written, in a format that has words or text. */
  text?: string;
  /** In such a format, the blank lines before it that no part has read as empty text. */
  blanks?: number;
  /** Which outermost pair of brackets holds it, counted from 1; 0 for none. */
  literal: number;
  /** It is one row of a literal that holds a whole grid. */
  nested: boolean;
}

/** A position in the rows of a text, and what has been read so far. Each part reads from it in turn. */
export interface Reader {
  readonly rows: readonly Row[];
  readonly lastLine: number;
  /** The index of the first unread row. */
  next: number;
  readonly input: Fields;
  readonly warnings: Text[];
  /** The least value that is accepted for a named number. */
  floorOf(name: string): number;
  /** Takes the next row. If there is none, the error lists the `expected` numbers. */
  line(expected?: messages.Labelled[]): Row;
  /** The value of a size, if an earlier line has given it. */
  known(size: Size): number | undefined;
  /** Checks and records a size that no line has given, and that was counted in the data. */
  measure(size: Size, found: number, line: number, unit: messages.Unit): number;
  /** Reads each of these rows as `size` cells. */
  cells(lines: readonly Row[], size: Size, cells: DeclaredCells): Value[][];
}

/** NaN unless it is plain decimal digits: `Number` alone would take 1e3 and 0x10. */
export function wholeNumber(token: string): number {
  // Adding 0 turns -0 into 0.
  return /^[-+]?\d+$/.test(token) ? Number(token) + 0 : Number.NaN;
}

/** What a token says, if it is in this range or of this type. */
export function readValue(token: string, cells: Cells): Value | undefined {
  if (isTyped(cells)) return cells.read(token);
  const value = wholeNumber(token);
  return isRange(cells) && value >= cells.min && value <= cells.max ? value : undefined;
}

/** Whether a cell may hold what a token says. */
export function isCell(token: string, cells: Cells): boolean {
  const isIt = ({ value }: { value: Value }): boolean =>
    value === wholeNumber(token) || value === token[0];
  return readValue(token, cells) !== undefined || kindsOf(cells).some(isIt);
}

/** One token for each cell of a row, which may have been written with no spaces. */
export function cellTokens({ tokens }: Row, cells: Cells, wanted: unknown): string[] {
  if (holdsCharacters(cells)) return [...tokens.join("")];
  const [only] = tokens;
  const isRun = cellWidth(cells) === 1 || (Array.isArray(cells) && only?.length === wanted);
  return tokens.length === 1 && wanted !== 1 && isRun && /^\d+$/.test(only) ? [...only] : tokens;
}

export function readerOf(format: FormatParts, rows: readonly Row[], hasHeader = true): Reader {
  const input: Fields = {};
  const warnings: Text[] = [];
  const lastLine = rows[rows.length - 1].line;
  // One warning about values outside the contest is enough.
  let hasWarned = false;

  const known = (size: Size): number | undefined => {
    const value = isRange(size) ? Number.NaN : Math.max(0, evaluate(size, input));
    return value >= 0 ? value : undefined;
  };
  const measure = (size: Size, found: number, line: number, unit: messages.Unit): number => {
    const range: Range = isRange(size) ? size : (fieldsOf(format)[size] ?? { min: 0, max: 0 });
    if (found > range.max) throw messages.tooMany(line, unit, found, range);
    if (found < range.min) warnings.push(messages.belowContest(found, range));
    if (!isRange(size)) input[size] = found;
    return found;
  };
  return {
    rows,
    lastLine,
    next: 0,
    input,
    warnings,
    floorOf: (name) => floorOf(format, name, input),
    known,
    measure,
    line(expected) {
      if (!this.rows[this.next]) throw messages.endsEarly(this.lastLine, expected);
      return this.rows[this.next++];
    },
    cells(lines, size, declared) {
      const cells = within(declared, input);
      const unit = holdsCharacters(cells) ? "character" : "number";
      const kinds = new Map(kindsOf(cells).map((kind) => [String(kind.value), kind]));
      let wanted = known(size);
      const readQuickly = quickReader(cells);
      return lines.map((row) => {
        const quick = row.plain && wanted && readQuickly?.(row.plain, wanted);
        if (quick) return quick;
        const tokens = cellTokens(row, cells, wanted);
        const values = tokens.map((token) => {
          const value = readValue(token, cells);
          if (value !== undefined) return value;
          const kind =
            kinds.get(token) ??
            kinds.get(String(wholeNumber(token))) ??
            kinds.get(token.toUpperCase());
          if (!kind) throw messages.notAllowed(row.line, token, cells);
          if (kind.outsideContest && !hasWarned) {
            hasWarned = true;
            warnings.push(messages.outsideContest(row.line, kind.value));
          }
          return kind.value;
        });
        wanted ??= measure(size, values.length, row.line, unit);
        if (values.length === wanted) return values;
        throw messages.wrongLength(
          row.line,
          unit,
          values.length,
          wanted,
          hasHeader && !isRange(size),
        );
      });
    },
  };
}
