import { authorFault } from "./author-faults.ts";
import type { Fields, Format } from "./format.ts";
import { cellWidth } from "./formats/cells.ts";
import { type FormatParts, handlersOf } from "./formats/parts.ts";
import { rowsOf } from "./parsing/clean.ts";
import {
  crowdedLine,
  empty,
  noFirstLine,
  overLimit,
  ParseFailure,
  tooLarge,
} from "./parsing/messages.ts";
import { type ParsedInput, read } from "./parsing/read.ts";
import { isCell, type Row, wholeNumber } from "./parsing/reader.ts";
import { reflow } from "./parsing/reflow.ts";
import { fieldsOf, lengthsAt } from "./sizes.ts";
import type { Text } from "./text.ts";

export interface ParseError {
  /** Counted from 1, in the text as it was given. The message names it too. */
  line?: number;
  message: Text;
}

/**
 * An input is legal under the contest when it is `ok` with no warnings. A `draft` is well formed
 * but breaks a required rule, so it can be drawn and edited, though not solved.
 */
export type ParseResult<Input = Fields> =
  | {
      ok: true;
      input: Input;
      warnings: Text[];
      /** @deprecated The released name of `warnings`. */
      remarks: Text[];
    }
  | { ok: false; error: ParseError; draft?: Input };

const ROOM_FOR_TITLES_AND_INDENTS = 20_000;
export const ROOM_AROUND_A_CELL = 4;

/** The most characters that the largest input takes, written loosely. */
export function roomFor(format: FormatParts): number {
  const fields = Object.entries(fieldsOf(format));
  const [most, least] = (["max", "min"] as const).map((end) =>
    Object.fromEntries(fields.map(([name, field]) => [name, field[end]])),
  );
  let total = 0;
  for (const { axes, table, typed = {}, room } of handlersOf(format)) {
    const lengths = lengthsAt(axes, most, least);
    const cell = table ? cellWidth(table.cells) + ROOM_AROUND_A_CELL : 0;
    total += room?.(lengths) ?? lengths.reduce((product, length) => product * length, cell);
    for (const { width } of Object.values(typed)) total += width;
  }
  return total;
}

/** The longest text that is read at all. */
export function textLimit(format: FormatParts): number {
  return ROOM_FOR_TITLES_AND_INDENTS + roomFor(format);
}

/** The message for a text past `textLimit`, for callers that refuse it before reading it. */
export function tooLong(format: FormatParts): Text {
  return overLimit(textLimit(format)).message;
}

function attempt(reader: () => ParsedInput): ParsedInput | ParseFailure {
  try {
    return reader();
  } catch (error) {
    if (error instanceof ParseFailure) return error;
    throw error;
  }
}

/** Reads a text that may have lost its first line or its line breaks. */
function interpret(format: FormatParts, text: string): ParsedInput {
  if (text.length > textLimit(format)) throw overLimit(textLimit(format));
  const parts = handlersOf(format);
  const [head, body] = parts;
  const names = body ? Object.keys(head.fields) : [];
  const fields = Object.values(fieldsOf(format)).slice(0, names.length);

  const exact = parts.find((part) => part.split)?.split?.(text);
  const [first, second]: Iterable<Row | undefined> = exact ?? rowsOf(parts, text);
  if (!first) throw empty();
  if (exact) return read(format, exact);
  const fitsHeader = first.tokens.length === fields.length;
  // Asked only when needed, since the second row may hold a million values.
  const isLikeSecond = (): boolean => first.tokens.length === second?.tokens.length;
  if (fitsHeader && !first.literal) {
    fields.forEach((field, place) => {
      const token = first.tokens[place];
      if (wholeNumber(token) > field.max && !isLikeSecond())
        throw tooLarge(first.line, token, field);
    });
  }

  const rows = [...rowsOf(parts, text)];
  if (!fields.length) return read(format, rows);
  const { table, isOneLine } = body;
  const headerIsOnlySizes = names.every((name) => body.axes.some(({ size }) => size === name));
  const isLiteral = isOneLine ? first.literal && !fitsHeader : first.nested;
  const readHeadless = (): ParsedInput | ParseFailure => attempt(() => read(format, rows, false));
  // An array literal needs no header. Plain rows do, and are read without one only to word the error.
  const literal = isLiteral && headerIsOnlySizes ? readHeadless() : undefined;
  if (literal && !(literal instanceof ParseFailure)) return literal;

  const stated = attempt(() => read(format, rows));
  if (!(stated instanceof ParseFailure)) return stated;
  const reflowed = reflow(parts, rows);
  if (reflowed) return read(format, reflowed);
  if (literal) throw literal;
  if (!table || (fitsHeader && !first.nested && (!second || isOneLine))) throw stated;

  const headless = readHeadless();
  if (!(headless instanceof ParseFailure) && (second || first.nested || isOneLine)) {
    const example = headerIsOnlySizes
      ? names.map((name) => headless.input[name]).join(" ")
      : undefined;
    throw noFirstLine(first.line, fields, example);
  }
  if (!second && !first.nested && first.tokens.length > fields.length) {
    throw crowdedLine(first.line, first.tokens.length, fields);
  }
  const hasRowShape =
    isLikeSecond() && !fitsHeader && first.tokens.every((token) => isCell(token, table.cells));
  throw first.nested || hasRowShape ? noFirstLine(first.line, fields) : stated;
}

/** Reads a text as people type or paste it. Any text gives a result; it never throws. */
export function parse<Input>(format: Format<Input>, text: string): ParseResult<Input> {
  const parsed = attempt(() => interpret(format, text));
  if (parsed instanceof ParseFailure) return { ok: false, error: { ...parsed } };
  const input = parsed.input as Input;
  const { warnings } = parsed;
  for (const rule of format.rules) {
    const message = rule.broken(input);
    if (message && rule.required) return { ok: false, error: { message }, draft: input };
    if (message) warnings.push(message);
  }
  return { ok: true, input, warnings, remarks: warnings };
}

/** For text that the author wrote, such as a sample or a preset. */
export function parseOrThrow<Input>(format: Format<Input>, text: string): Input {
  const result = parse(format, text);
  if (!result.ok) throw new Error(authorFault("misfit", result.error.message));
  return result.input;
}
