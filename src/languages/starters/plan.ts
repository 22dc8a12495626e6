import { holdsCharacters, within } from "../../core/formats/cells.ts";
import { evaluate } from "../../core/formats/expression.ts";
import { type FormatParts, handlersOf } from "../../core/formats/parts.ts";
import type { Read, StarterTerms } from "../../core/formats/reads.ts";
import { type DeclaredCells, isRange, isTyped, type Scalar } from "../../core/formats/values.ts";
import { fieldsOf } from "../../core/sizes.ts";
import { wholeType } from "./number-type.ts";

const wordsOf = (text: string): Set<string> => new Set(text.split(/\s+/));

/** Words that might name a field, and that some language or every starter keeps for itself. */
const KEYWORDS = wordsOf(
  `and answer as auto bool boolean break byte case catch char class const continue default def del
  delete do double else enum export false final float for friend from function global if import in
  int is lambda let long new not null operator or package pass private public register return short
  signed static switch this throw true try union var void while with yield`,
);
/** The names that the starters of whole programs use themselves. */
const OWN = wordsOf(
  `args command fs i input iter j layer line lines list map next output print range reader row stack
  string sys testCase text token tokens unread vector`,
);
/** The usual names for the ends of an edge. Python keeps `from` for itself. */
const ENDS = new Map(Object.entries({ from: "u", to: "v" }));
const NAME = /[\p{L}_][\p{L}\p{N}_]*/gu;

function scalarOf(declared: DeclaredCells): Scalar {
  const cells = within(declared);
  if (isTyped(cells)) return cells.scalar;
  if (holdsCharacters(cells)) return "char";
  const extremes = isRange(cells)
    ? [cells.min, cells.max]
    : cells.map(({ value }) => Number(value));
  return wholeType(extremes);
}

function identifier(key: string, taken: Set<string>): string {
  let name = key.replace(/[^\p{L}\p{N}_]/gu, "_").replace(/^\d/, "_$&");
  while (taken.has(name)) name += "_";
  return name;
}

function readsOf(format: FormatParts, taken: Set<string>): Read[] {
  const handlers = handlersOf(format);
  const keys = handlers.flatMap(({ fields, typed }) => Object.keys({ ...fields, ...typed }));
  const partKeys = format.parts.flatMap((part) => ("name" in part ? part.name : []));
  // What is declared inside a loop must not hide what is outside it.
  const inner = taken.union(new Set([...keys, ...partKeys].map((key) => identifier(key, taken))));
  // A size may be as low as 1 on the page, whatever the contest's limit.
  const least = Object.fromEntries(
    Object.entries(fieldsOf(format)).map(([key, { min }]) => [key, Math.min(min, 1)]),
  );
  const terms: StarterTerms = {
    named: (key) => ({ key, name: identifier(key, taken) }),
    size(size) {
      if (isRange(size)) return size.min === size.max ? String(size.min) : undefined;
      return keys.includes(size)
        ? identifier(size, taken)
        : size.replace(NAME, (key) => identifier(key, taken));
    },
    variable: (key, cells) => ({ ...terms.named(key), type: scalarOf(cells) }),
    columns: (values) =>
      Object.entries(values).map(([key, cells]) => ({
        key,
        name: identifier(("from" in values && ENDS.get(key)) || key, inner),
        type: scalarOf(cells),
      })),
    repeated: (key, { count, until }) => ({
      ...terms.named(key),
      ...(until === undefined ? { count: terms.size(count) } : { until }),
    }),
    mayBeZero: (size) =>
      isRange(size) ? size.min === 0 : /-\s*\p{L}/u.test(size) || evaluate(size, least) <= 0,
    reads: (each) => readsOf(each, inner),
  };
  return handlers.map((part) => part.starter(terms));
}

/** What a starter reads, part by part. */
export function planOf(format: FormatParts & { call?: unknown }): Read[] {
  return readsOf(format, format.call ? KEYWORDS : KEYWORDS.union(OWN));
}
