// The layouts of a function's arguments. Their literals show the shapes, so there is no search.
import { isNumber, type Literal } from "../languages/runnable/literal.ts";
import type { Callable, ValueType } from "../languages/runnable/runnable.ts";
import { areCommands } from "./candidates.ts";
import {
  type Extent,
  type Line,
  linesOf,
  ONE,
  OPEN,
  type Reading,
  type Section,
  type Token,
} from "./layout.ts";
import type { Given } from "./scope.ts";
import { decimalOf, longOf } from "./values.ts";

const SCALAR = /"((?:\\.|[^"\\])*)"|[^\s[\],"]+/g;
const COUNT_NAME = /^([nmrchw]|len\w*|size|rows?|col\w*|height|width)$/i;

/** An argument as rows of tokens, with how many arrays enclose each. */
interface Argument {
  depth: number;
  lines: Line[];
}

function depthOf(value: Literal): number {
  if (!Array.isArray(value)) return isNumber(value) || typeof value === "string" ? 0 : NaN;
  const depths = new Set(value.map(depthOf));
  return depths.size === 1 ? 1 + [...depths][0] : NaN;
}

const lineFromTokens = (tokens: Token[]): Line => ({
  ...tokens[0],
  text: tokens.map(({ text }) => text).join(" "),
  tokens,
});

/** A string as a line of its own. */
function wordsOf({ text, start }: Token): Line {
  const tokens = linesOf(text)[0].tokens.map((word) => ({ ...word, start: start + word.start }));
  return { text, start, tokens };
}

function argumentsOf(sample: string, values: Literal[]): Argument[] {
  const found = sample.matchAll(SCALAR);
  const tokenOf = (value: Literal): Token => {
    const { 0: text, index } = found.next().value as RegExpExecArray;
    if (typeof value !== "string") return { text, start: index };
    return { text: value, start: index + 1, isString: true };
  };
  return values.map((value) => {
    const depth = depthOf(value);
    const rows = (depth === 2 ? value : depth === 1 ? [value] : [[value]]) as Literal[][];
    return { depth, lines: depth <= 2 ? rows.map((row) => lineFromTokens(row.map(tokenOf))) : [] };
  });
}

function scalarType(type: ValueType): ValueType {
  return type.kind === "list" ? scalarType(type.of) : type;
}

/** The starter's signature follows from the values, so a declared `long` or `double` is kept. */
export function givenBy({ parameters }: Callable): Given[] {
  return parameters.map(({ name, type }) => {
    const scalar = scalarType(type);
    const isLong = scalar.kind === "integer" && scalar.bits > 32;
    return { name, value: isLong ? longOf : scalar.kind === "decimal" ? decimalOf : undefined };
  });
}

/**
 * A reading of each sample, or nothing if an argument has no part. With `asGrids`, an array that
 * could be a grid is one, and otherwise it is rows or words.
 */
export function readArguments(
  { parameters }: Callable,
  samples: { input: string; values: Literal[] }[],
  asGrids: boolean,
): Reading[] | undefined {
  if (samples.some(({ values }) => !values.every((value) => depthOf(value) <= 2))) return undefined;
  const all = samples.map(({ input, values }) => argumentsOf(input, values));
  const readings = samples.map((): Reading => ({ blocks: [], scope: [], next: 0 }));
  const names: string[] = [];

  /** An earlier number gives a size if it varies with it, or is named as sizes are. */
  function extentOf(counts: number[], avoided?: Extent): Extent {
    const places = [...names.keys()].filter(
      (at) =>
        readings.every(
          ({ scope }, sample) => !scope[at].isString && scope[at].text === `${counts[sample]}`,
        ) &&
        (new Set(counts).size > 1 || COUNT_NAME.test(names[at])),
    );
    const at =
      places.find((place) => avoided?.kind !== "size" || avoided.of[0] !== place) ?? places[0];
    return at === undefined ? OPEN : { kind: "size", formula: "X", of: [at] };
  }

  for (const [at, { name }] of parameters.entries()) {
    const { depth } = all[0][at];
    if (all.some((each) => each[at].depth !== depth)) return undefined;
    let blocks = all.map((each) => each[at].lines);
    const tokens = blocks.flat().flatMap((line) => line.tokens);
    const areStrings = tokens.every(({ isString }) => isString);
    const hasSpaces = tokens.some(({ text }) => /\s|^$/.test(text));
    const areEven = (lengths: number[][]): boolean =>
      lengths.every((each) => new Set(each).size === 1);
    const lengths = blocks.map(([line]) => line.tokens.map(({ text }) => text.length));
    let section: Section;
    if (depth === 0 && !hasSpaces) {
      section = { kind: "values", count: 1 };
      names.push(name);
    } else if (depth === 0) {
      section = { kind: "table", rows: ONE, unit: "character", width: OPEN };
    } else if (depth === 1 && areStrings && (hasSpaces || (asGrids && areEven(lengths)))) {
      blocks = blocks.map(([line]) => line.tokens.map(wordsOf));
      const rows = extentOf(blocks.map((lines) => lines.length));
      const width = hasSpaces
        ? OPEN
        : extentOf(
            lengths.map(([length]) => length),
            rows,
          );
      const isCommands = hasSpaces && areCommands(blocks.flat());
      section = { kind: "table", rows, unit: isCommands ? "command" : "character", width };
    } else {
      const widths = blocks.map((lines) => lines.map((line) => line.tokens.length));
      if (hasSpaces || !areEven(widths)) return undefined;
      const rows = depth === 1 ? ONE : extentOf(blocks.map((lines) => lines.length));
      const free = extentOf(
        widths.map(([count]) => count),
        rows,
      );
      const isMatrix = rows !== OPEN && free !== OPEN;
      const isFixed = depth === 2 && !asGrids && !isMatrix && areEven([widths.flat()]);
      const width: Extent = isFixed ? { kind: "fixed", count: widths[0][0] } : free;
      section = { kind: "table", rows, unit: "token", width };
    }
    for (const [sample, reading] of readings.entries()) {
      reading.blocks.push({ section, lines: blocks[sample], cases: [] });
      if (section.kind === "values") reading.scope.push(...blocks[sample][0].tokens);
    }
  }
  return readings;
}
