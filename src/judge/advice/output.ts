// Advice on the form of the output, whatever values it holds.
import { linesOf, sameOutput, tokensOf } from "../report.ts";
import type { Trial } from "../trials.ts";
import { type Advice, type Evidence, isWrong } from "./evidence.ts";
import { outputWords as words } from "./words.ts";

/** The ways in which a right answer is printed wrongly. */
export type Slip = "lines-before" | "lines-after" | "spelling" | "spacing" | "order" | "decoration";

const NUMBER = /-?\d+(?:\.\d+)?(?:e[+-]?\d+)?/gi;

/** `2.0`, `2n`, `-0`, `1e9` and `1,000` for whole numbers, and `Yes` for `YES`. */
function isRespelled(right: string, printed: string): boolean {
  const value = Number(right);
  if (!Number.isSafeInteger(value)) return right.toLowerCase() === printed.toLowerCase();
  return /\d/.test(printed) && Number(printed.replace(/n$|,(?=\d{3})/g, "")) === value;
}

/** How `actual` holds the right answer, if it does. */
function slipOf(expected: string, actual: string): Slip | undefined {
  const [right, printed] = [tokensOf(expected), tokensOf(actual)];
  const matches = (pieces: string[]): boolean => sameOutput(expected, pieces.join(" "));
  const lines = linesOf(actual);
  const count = linesOf(expected).length;
  if (lines.length > count && matches(lines.slice(-count))) return "lines-before";
  if (lines.length > count && matches(lines.slice(0, count))) return "lines-after";
  if (right.length === printed.length && right.every((each, at) => isRespelled(each, printed[at])))
    return "spelling";
  if (right.join("") === printed.join("")) return "spacing";
  if (matches(printed.toReversed())) return "order";
  if (lines.length > count) return undefined;
  const numbers = actual.replace(/#\d+|case \d+/gi, "").match(NUMBER) ?? [];
  return matches(numbers) || matches(printed.slice(-right.length)) ? "decoration" : undefined;
}

const slipIn = ({ test, outcome }: Trial): Slip | undefined =>
  slipOf(test.expected, outcome.output);

/** These can be a coincidence on one input, so most wrong answers must show them. */
const COINCIDENTAL: readonly Slip[] = ["spacing", "order", "decoration"];

function slipAdvice({ shown, all }: Evidence): Advice | undefined {
  const slip = slipIn(shown);
  if (!slip) return undefined;
  const wrong = all.filter(isWrong);
  const left = wrong.filter((trial) => !slipIn(trial)).length;
  if (COINCIDENTAL.includes(slip) && left * 2 > wrong.length) return undefined;
  const isExtra = slip === "lines-before" || slip === "lines-after";
  return {
    kind: isExtra ? "extra-output" : slip === "order" ? "wrong-order" : "wrong-form",
    ...words.slip(slip, linesOf(shown.test.expected).length, left, all.length),
  };
}

export function silenceAdvice({ shown, all }: Evidence): Advice | undefined {
  if (shown.outcome.output.trim()) return undefined;
  const isSilent = all.every(({ outcome }) => !outcome.output.trim());
  return { kind: "no-output", ...(isSilent ? words.silent : words.silentHere) };
}

/** For a wrong answer that is too long, too short, or right but for its form. */
export function outputAdvice(evidence: Evidence): Advice | undefined {
  const { shown } = evidence;
  const { expected } = shown.test;
  const { output } = shown.outcome;
  const slip = slipAdvice(evidence);
  if (slip) return slip;
  const [right, printed] = [tokensOf(expected).length, tokensOf(output).length];
  if (right === printed) return undefined;
  const [rightLines, lines] = [linesOf(expected).length, linesOf(output).length];
  // Counted in lines where that tells the same story, since a reader sees lines.
  const counts =
    Math.sign(lines - rightLines) === Math.sign(printed - right)
      ? words.lineCounts(lines, rightLines)
      : words.valueCounts(printed, right);
  return printed > right
    ? { kind: "extra-output", finding: counts, fix: words.printLess }
    : { kind: "missing-output", finding: counts, fix: words.printMore };
}

/** For a right answer whose line breaks are not the problem's. */
export function lineBreakWarning({ test, outcome }: Trial): Advice | undefined {
  const shape = (text: string): number[] => linesOf(text).map((line) => tokensOf(line).length);
  const [right, printed] = [shape(test.expected), shape(outcome.output)];
  if (right.join() === printed.join()) return undefined;
  return { kind: "line-breaks", ...words.lineBreaks(printed.length, right.length) };
}
