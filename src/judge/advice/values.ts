// Advice on how the wrong values relate to the right ones.
import { tokensOf } from "../report.ts";
import type { Trial } from "../trials.ts";
import {
  type Advice,
  countDistinct,
  type Evidence,
  isWrong,
  pValue,
  SIGNIFICANT,
} from "./evidence.ts";
import { valueWords as words } from "./words.ts";

/** One value of an answer, beside what the program printed in its place. */
interface ValuePair {
  right: string;
  printed: string;
}

/** One place in the answer, over many runs. */
interface Place {
  /** From 1. It is absent when the answer is one value, or its length varies. */
  number?: number;
  shown: ValuePair;
  all: ValuePair[];
  sample: ValuePair[];
}

const NOT_A_NUMBER = /^-?(nan|undefined|none|null)$/i;
/** What programs write for infinity. */
const INFINITY =
  /^-?(inf(inity)?|9{5,}|10{4,}[01](\.0)?|987654321|214748364[78]|1061109567|922337203685477580[78]|9007199254740991)$/i;
const INTEGER = /^-?\d+$/;
/** It takes this many wrong answers to claim that all err on one side, or in one place. */
const LEAST_WRONG = 10;

const differs = ({ right, printed }: ValuePair): boolean => right !== printed;
const isInteger = ({ right, printed }: ValuePair): boolean =>
  INTEGER.test(right) && INTEGER.test(printed);
const errorOf = ({ right, printed }: ValuePair): bigint => BigInt(printed) - BigInt(right);
const distinctAnswers = (pairs: ValuePair[]): number =>
  countDistinct(pairs.map(({ right }) => right));

function pairsOf({ test, outcome }: Trial): ValuePair[] {
  if (outcome.status !== "finished") return [];
  const printed = tokensOf(outcome.output);
  return tokensOf(test.expected).map((right, at) => ({ right, printed: printed[at] ?? "" }));
}

/** For a program that prints the same whatever it is given. */
export function constantAdvice(all: Trial[]): Advice | undefined {
  const ended = all.filter(({ outcome }) => outcome.status === "finished");
  const outputs = ended.map(({ outcome }) => tokensOf(outcome.output).join(" "));
  const answers = countDistinct(ended.map(({ test }) => test.expected));
  const isVaried = answers >= 3 || (answers === 2 && ended.length >= 20);
  if (!isVaried || countDistinct(outputs) > 1 || !outputs[0]) return undefined;
  return { kind: "constant", ...words.constant(outputs[0], ended.length) };
}

/** Every wrong value is the right one, rounded or cut to the digits that were printed. */
function rounded({ shown, all }: Place): Advice | undefined {
  const placesOf = ({ printed }: ValuePair): number => /\.(\d+)$/.exec(printed)?.[1].length ?? 0;
  const isRounded = (pair: ValuePair): boolean =>
    pair.right.length > pair.printed.length &&
    Math.abs(Number(pair.right) - Number(pair.printed)) < 10 ** -placesOf(pair);
  if (placesOf(shown) === 0 || !all.filter(differs).every(isRounded)) return undefined;
  return { kind: "rounded", ...words.rounded(placesOf(shown)) };
}

function overflow({ shown, all }: Place): Advice | undefined {
  const wrong = all.filter(differs);
  for (const bits of [64, 53, 32]) {
    const most = 2n ** BigInt(bits === 53 ? bits : bits - 1);
    const isPast = ({ right }: ValuePair): boolean =>
      INTEGER.test(right) && (BigInt(right) >= most || BigInt(right) < -most);
    if (!wrong.every(isPast)) continue;
    const isExplained =
      bits === 53
        ? Math.abs(Number(shown.printed) / Number(shown.right) - 1) < 1e-9
        : isInteger(shown) && BigInt.asUintN(bits, errorOf(shown)) === 0n;
    if (isExplained) return { kind: "overflow", ...words.overflow(bits) };
  }
  // The answer may fit while a product on the way to it does not.
  const wrapped = wrong.filter(({ printed }) => Number(printed) < -1e5 && !INFINITY.test(printed));
  const isSigned = all.some(({ right }) => Number(right) < -1);
  if (isSigned || countDistinct(wrapped.map(({ printed }) => printed)) < 2) return undefined;
  return { kind: "overflow", ...words.negative(wrapped[0].printed) };
}

/** The output is clamped: right up to some bound, and equal to that bound beyond it. */
function capped({ shown, all, number }: Place): Advice | undefined {
  const wrong = all.filter(differs);
  if (!isInteger(shown) || shown.printed === "-1" || distinctAnswers(wrong) < 2) return undefined;
  const bound = Number(shown.printed);
  const side = Math.sign(Number(shown.right) - bound);
  const holds = all.every(({ right, printed }) =>
    Math.sign(Number(right) - bound) === side ? printed === shown.printed : printed === right,
  );
  if (!holds || distinctAnswers(all) - distinctAnswers(wrong) < 3) return undefined;
  return { kind: "capped", ...words.capped(shown.printed, side > 0, number) };
}

function strangeValue({ shown: { printed }, all }: Place): Advice | undefined {
  if (all.some(({ right }) => right === printed)) return undefined;
  if (NOT_A_NUMBER.test(printed)) return { kind: "not-a-number", ...words.notANumber(printed) };
  return INFINITY.test(printed) ? { kind: "start-value", ...words.startValue(printed) } : undefined;
}

/** On tiny inputs any fault tends to be off by little, so most answers must be wrong. */
function offset({ all, sample, number }: Place): Advice | undefined {
  const wrong = all.filter(differs);
  if (!wrong.every(isInteger) || countDistinct(wrong.map(errorOf)) > 1) return undefined;
  const sampled = sample.filter(differs);
  if (distinctAnswers(sampled) < 3 || sampled.length * 2 < sample.length) return undefined;
  return { kind: "offset", ...words.offset(errorOf(wrong[0]), number) };
}

function sameWrongAnswer({ shown, all, sample, number }: Place): Advice | undefined {
  const wrong = all.filter(differs);
  const sampled = sample.filter(differs);
  if (wrong.some(({ printed }) => printed !== shown.printed)) return undefined;
  if (sampled.length < 5 || distinctAnswers(sampled) < 3) return undefined;
  return { kind: "same-wrong-answer", ...words.sameWrong(shown.printed, number) };
}

function bias({ all, sample, number }: Place): Advice | undefined {
  const wrong = all.filter(differs);
  if (sample.filter(differs).length < LEAST_WRONG || !wrong.every(isInteger)) return undefined;
  // Where -1 stands for "impossible", it is neither small nor large.
  const isMarker = all.every(({ right }) => Number(right) >= -1);
  if (isMarker && wrong.some(({ right, printed }) => right === "-1" || printed === "-1")) return;
  const sides = wrong.map((pair) => errorOf(pair) > 0n);
  if (countDistinct(sides) > 1) return undefined;
  return { kind: sides[0] ? "too-large" : "too-small", ...words.bias(sides[0], number) };
}

/** The place of the first wrong value shown. Answers whose length varies are taken as one place. */
function placeOf({ shown, all, sample }: Evidence): Place {
  const pairs = pairsOf(shown);
  const at = pairs.findIndex(differs);
  const isFixed = all.every(({ test }) => tokensOf(test.expected).length === pairs.length);
  const taken = (trial: Trial): ValuePair[] =>
    isFixed ? pairsOf(trial).slice(at, at + 1) : pairsOf(trial);
  return {
    number: isFixed && pairs.length > 1 ? at + 1 : undefined,
    shown: pairs[at],
    all: all.flatMap(taken),
    sample: sample.flatMap(taken),
  };
}

function oneAnswer({ shown, all, sample }: Evidence): Advice | undefined {
  const has = ({ test }: Trial): boolean => test.expected === shown.test.expected;
  if (!all.filter(isWrong).every(has) || pValue(sample, isWrong, has) > SIGNIFICANT) return;
  return { kind: "one-answer", ...words.oneAnswer(tokensOf(shown.test.expected).join(" ")) };
}

function onePlace({ all, sample }: Evidence, { number }: Place): Advice | undefined {
  const isElsewhere = (pair: ValuePair, at: number): boolean => at + 1 !== number && differs(pair);
  if (!number || all.some((trial) => pairsOf(trial).some(isElsewhere))) return undefined;
  if (sample.filter(isWrong).length < LEAST_WRONG) return undefined;
  return { kind: "one-line", ...words.onePlace(number) };
}

/** The most specific thing that is true of the wrong values, for outputs of the right length. */
export function valueAdvice(evidence: Evidence, hasTolerance: boolean): Advice | undefined {
  const place = placeOf(evidence);
  return (
    (hasTolerance ? rounded(place) : undefined) ??
    overflow(place) ??
    capped(place) ??
    strangeValue(place) ??
    offset(place) ??
    oneAnswer(evidence) ??
    sameWrongAnswer(place) ??
    onePlace(evidence, place) ??
    bias(place)
  );
}
