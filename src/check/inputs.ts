import type { Fields } from "../core/format.ts";
import { sizeRanges } from "../core/formats/measure.ts";
import { generate } from "../core/generate.ts";
import { localized } from "../core/messages.ts";
import { parse } from "../core/parse.ts";
import { particle } from "../core/particle.ts";
import { print } from "../core/print.ts";
import type { InputSource, Problem } from "../core/problem.ts";
import { seeded } from "../core/random.ts";
import { shapesOf } from "../core/stock-shapes.ts";
import { guarded } from "./guard.ts";
import type { SolverFolder } from "./solver-folder.ts";
import { generating } from "./words.ts";

export interface Case {
  /** As in "sample 1". */
  label: string;
  text: string;
  input: Fields;
  /** The rule of the contest that it breaks. */
  warning?: string;
  /** It is one of the problem's `tests`. */
  isTest?: boolean;
}

export interface Written extends Pick<Case, "label" | "isTest"> {
  source: string | (() => string);
}

/** In characters. Longer inputs are slow to run, so each check takes only a few. */
const LARGE = 20_000;
const QUOTED = 400;

export const isLarge = ({ text }: Case): boolean => text.length > LARGE;

/**
 * Names an input in a message, with its text if that is short. In English it ends a sentence, after
 * "on". In Korean it is a sentence of its own.
 */
export function quote({ label, text }: Case): string {
  const named = localized({ en: label, ko: `이때의 입력은 ${label}입니다` });
  return text.length > QUOTED ? `${named}.` : `${named}:\n${text.trimEnd().replace(/^/gm, "  ")}`;
}

/** A fault in the text of an input. */
export function within(label: string, fault: string): string {
  return localized({ en: `In ${label}: ${fault}`, ko: `${label}: ${fault}` });
}

export function presetsOf({ presets }: InputSource): Written[] {
  return presets.map(({ id, input }) => ({
    label: localized({ en: `the preset "${id}"`, ko: `"${id}" 프리셋` }),
    source: input,
  }));
}

export function samplesOf({ samples }: Problem): Written[] {
  return samples.map(({ input }, at) => ({
    label: localized({ en: `sample ${at + 1}`, ko: `예제 ${at + 1}` }),
    source: input,
  }));
}

export function testsOf({ tests = [] }: Problem): Written[] {
  return tests.map((source, at) => ({
    label: localized({ en: `test ${at + 1}`, ko: `테스트 ${at + 1}` }),
    source,
    isTest: true,
  }));
}

export function mistakeInputsOf({ mistakes }: Pick<SolverFolder, "mistakes">): Written[] {
  return mistakes.map(({ id, input }) => ({
    label: localized({ en: `the input of "${id}"`, ko: `"${id}" 실수의 입력` }),
    source: input,
  }));
}

const parsed = new WeakMap<object, Map<Written["source"], Omit<Case, "label">>>();

/** Throws when the text does not fit the format. A large one is built and parsed only once. */
export function read({ format }: InputSource, { label, source, isTest }: Written): Case {
  const known = parsed.get(format) ?? new Map();
  parsed.set(format, known);
  if (!known.has(source)) {
    const result = guarded(
      { en: `Reading ${label}.`, ko: `${particle(label, "을/를")} 읽는 중이었습니다.` },
      () => parse(format, typeof source === "string" ? source : source()),
    );
    if (!result.ok) throw new Error(within(label, localized(result.error.message)));
    const { input, warnings } = result;
    const warning = warnings.length > 0 ? localized(warnings[0]) : undefined;
    known.set(source, { input, text: print(format, input), warning });
  }
  return { label, isTest, ...known.get(source) };
}

/** The inputs that parse, without duplicates. `legal.ts` reports the others. */
export function readable(source: InputSource, written: readonly Written[]): Case[] {
  const cases = written.flatMap((each) => {
    try {
      return read(source, each);
    } catch {
      return [];
    }
  });
  return cases.filter((each, at) => cases.findIndex(({ text }) => text === each.text) === at);
}

/** Values for the sizes: each its least, and up to `spread` more. */
export function sizesNear(
  { format }: InputSource,
  spread: (name: string) => number,
): Record<string, number> {
  return Object.fromEntries(
    sizeRanges(format).map(([name, min, max]) => [name, Math.min(max, min + spread(name))]),
  );
}

/** Seeded legal inputs, of each shape in turn, whose sizes are at most `spread` over the least. */
export function randomCases(source: InputSource, count: number, spread: number): Case[] {
  const random = seeded(spread);
  const shapes = shapesOf(source);
  const names = Object.keys(shapes);
  const cases: Case[] = [];
  for (let at = 0; at < 2 * count && cases.length < count; at++) {
    const shape = names[at % names.length];
    const label = localized({
      en: `a random input of the shape "${shape}"`,
      ko: `"${shape}" 유형의 무작위 입력`,
    });
    const numbers = sizesNear(source, () => random.integer(spread >> 2, spread));
    try {
      const input = guarded(generating(label), () =>
        generate({ format: source.format, shapes }, random, { shape, numbers }),
      );
      cases.push({ label, input, text: print(source.format, input) });
    } catch {
      // These sizes may be too small for the shape. `legal.ts` reports one that never works.
    }
  }
  return cases;
}
