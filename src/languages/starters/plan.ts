import { holdsCharacters, within } from "../../core/formats/cells.ts";
import type { Read, StarterTerms } from "../../core/formats/handler.ts";
import { type FormatParts, handlersOf } from "../../core/formats/parts.ts";
import { isRange, isTyped } from "../../core/formats/values.ts";

export type { Read } from "../../core/formats/handler.ts";

/** Keywords that might name a field, and the names that the starters use themselves. */
const TAKEN = new Set(
  `and answer args auto break byte case char class const default del do double else final float for
  from function global i if import in input int is j lambda lines list long map new next not operator
  or pass range reader return row short stack string switch sys text this token tokens union var
  vector while with`.split(/\s+/),
);

function identifier(name: string): string {
  const plain = name.replace(/[^\p{L}\p{N}_]/gu, "_").replace(/^\d/, "_$&");
  return TAKEN.has(plain) ? `${plain}_` : plain;
}

const terms: StarterTerms = {
  name: identifier,
  size(size) {
    if (isRange(size)) return size.min === size.max ? String(size.min) : undefined;
    return size.replace(/[\p{L}_][\p{L}\p{N}_]*/gu, identifier);
  },
  type(declared) {
    const cells = within(declared);
    if (isTyped(cells)) return cells.scalar;
    if (holdsCharacters(cells)) return "char";
    const extremes = isRange(cells)
      ? [cells.min, cells.max]
      : cells.map(({ value }) => Number(value));
    return extremes.some((value) => Math.abs(value) >= 2 ** 31) ? "long" : "int";
  },
};

/** What a starter reads, part by part. */
export function planOf(format: FormatParts): Read[] {
  return handlersOf(format).map((part) => part.starter(terms));
}

export const indented = (lines: string[], spaces: number): string[] =>
  lines.map((line) => line && " ".repeat(spaces) + line);
