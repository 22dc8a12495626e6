import { type FormatParts, handlersOf } from "../formats/parts.ts";
import type { Fields } from "../formats/values.ts";
import type { Text } from "../text.ts";
import { leftOver } from "./messages.ts";
import { type Row, readerOf } from "./reader.ts";

/** An input whose sizes and cells are valid. The format's rules have not been checked yet. */
export interface ParsedInput {
  input: Fields;
  warnings: Text[];
}

/**
 * Reads rows as the format's parts, or throws a `ParseFailure`. Without a header (the first line
 * of numbers), the sizes are counted in the data.
 */
export function read(format: FormatParts, rows: readonly Row[], hasHeader = true): ParsedInput {
  const reader = readerOf(format, rows, hasHeader);
  const parts = handlersOf(format).slice(hasHeader ? 0 : 1);
  parts.forEach((part, index) => {
    part.read(reader, parts.length - index - 1);
  });
  const extra = rows[reader.next];
  if (extra) throw leftOver(extra.line, extra.tokens.join(" "));
  return reader;
}
