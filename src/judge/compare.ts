// Whether an output is right: by its tokens, within a tolerance, or by the problem's checker.

import type { Problem } from "../core/problem.ts";
import { say, type Text } from "../core/text.ts";
import { returnedValue } from "../languages/function/returned.ts";
import type { AnsweredTest } from "./reference.ts";
import { tokensOf } from "./report.ts";
import { comparisonWords as words } from "./words.ts";

/** What a problem says about comparing outputs. */
export type Comparing = Partial<Pick<Problem, "tolerance" | "checker">> & {
  /** Outputs are returned values if it has a `call`. */
  format?: { call?: object };
};

type Question = Pick<AnsweredTest, "input" | "expected">;

/** What is shown of a wrong output, beside the two outputs themselves. */
export interface Difference {
  /** The checker's reason, or the place where outputs of several values first differ. */
  reason?: Text;
  /** Both outputs from a little before that place, if it is too far down to be seen. */
  excerpt?: { line: number; expected: string; actual: string };
}

const WHOLE = /^[+-]?\d+$/;
const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;
/** Lines that are in view with no scrolling, and lines that an excerpt has before the difference. */
const LINES_IN_VIEW = 8;
const LINES_BEFORE = 2;
const EXCERPT_LENGTH = 2000;

/** Two whole numbers must be equal whatever the tolerance, since they may be counts or indices. */
export function sameToken(right: string, printed: string, tolerance?: number): boolean {
  if (right === printed) return true;
  if (tolerance === undefined || !DECIMAL.test(right) || !DECIMAL.test(printed)) return false;
  if (WHOLE.test(right) && WHOLE.test(printed)) return BigInt(right) === BigInt(printed);
  const [a, b] = [Number(right), Number(printed)];
  // An error of exactly the tolerance is allowed, and may be a little more in binary.
  return Math.abs(a - b) <= (tolerance + Number.EPSILON) * Math.max(1, Math.abs(a));
}

/** A returned value has its brackets as tokens, and each string whole, since the spaces in one count. */
const tokensFor = ({ format }: Comparing, output: string): string[] =>
  format?.call
    ? (returnedValue(output).match(/"(?:\\.|[^"\\])*"|[^[\],"]+|./g) ?? [])
    : tokensOf(output);

/** The index of the first token that differs or that one side lacks, or -1. */
function firstDifference(problem: Comparing, expected: string, output: string): number {
  const { tolerance } = problem;
  const [right, printed] = [tokensFor(problem, expected), tokensFor(problem, output)];
  const at = right.findIndex((token, at) => !sameToken(token, printed[at] ?? "", tolerance));
  return at < 0 && printed.length > right.length ? right.length : at;
}

/** A checker is given no carriage return, and no space at the end of a line or of the output. */
export const trimLines = (output: string): string =>
  output
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n")
    .trimEnd();

function checkerReason(problem: Comparing, test: Question, output: string): Text | undefined {
  const [printed, expected] = [output, test.expected].map(
    problem.format?.call ? returnedValue : trimLines,
  );
  if (printed === expected) return undefined;
  try {
    return problem.checker?.(test.input, printed, expected) || undefined;
  } catch {
    // `puri check` has seen it read right outputs, so this one is not in their form.
    return words.unreadable;
  }
}

export function isRightOutput(problem: Comparing, test: Question, output: string): boolean {
  if (problem.checker) return checkerReason(problem, test, output) === undefined;
  return firstDifference(problem, test.expected, output) < 0;
}

/**
 * Whether two programs did the same on a test. Under a checker their outputs may differ by free
 * choices, so both must be right, or both be as long and be refused for one reason, whatever its numbers.
 */
export function areAlike(problem: Comparing, test: Question, a: string, b: string): boolean {
  if (!problem.checker) return firstDifference(problem, a, b) < 0;
  const signature = (output: string): string | undefined => {
    const reason = checkerReason(problem, test, output);
    return reason && `${tokensOf(output).length} ${say(reason, "en").replace(/-?\d[\d,.]*/g, "#")}`;
  };
  return signature(a) === signature(b);
}

/** Where the token with this index stands: its line and its place in that line, both from 0. */
function placeOf(lines: string[], index: number): { line: number; place: number } | undefined {
  let left = index;
  for (const [line, text] of lines.entries()) {
    const count = tokensOf(text).length;
    if (left < count) return { line, place: left };
    left -= count;
  }
  return undefined;
}

/** What to tell the reader about an output. A right one, or a single wrong value, needs nothing. */
export function differenceOf(problem: Comparing, test: Question, output: string): Difference {
  if (problem.checker) return { reason: checkerReason(problem, test, output) };
  if (problem.format?.call) return {};
  const at = firstDifference(problem, test.expected, output);
  const [right, printed] = [tokensOf(test.expected), tokensOf(output)];
  if (at < 0 || right.length < 2 || printed.length === 0) return {};
  const lines = test.expected.trimEnd().split("\n");
  const { line, place } = placeOf(lines, at) ?? { line: lines.length - 1, place: 0 };
  const value = tokensOf(lines[line]).length > 1 ? place + 1 : undefined;
  const reason =
    at < right.length
      ? words.differs(line + 1, value, right[at], printed[at])
      : words.goesOn(line + 1, printed[at]);
  if (line < LINES_IN_VIEW) return { reason };
  const from = line - LINES_BEFORE;
  const printedLines = output.trimEnd().split("\n");
  const printedFrom = placeOf(printedLines, tokensOf(lines.slice(0, from).join(" ")).length);
  const rest = (all: string[], first: number): string =>
    all.slice(first).join("\n").slice(0, EXCERPT_LENGTH);
  const actual = printedFrom ? rest(printedLines, printedFrom.line) : "";
  return { reason, excerpt: { line: from + 1, expected: rest(lines, from), actual } };
}
