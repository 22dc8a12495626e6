import type { Fields } from "../core/format.ts";
import { sizeRanges } from "../core/formats/measure.ts";
import { generate } from "../core/generate.ts";
import { parse } from "../core/parse.ts";
import { print } from "../core/print.ts";
import type { InputSource, Problem } from "../core/problem.ts";
import { seeded } from "../core/random.ts";
import { shapesOf } from "../core/stock-shapes.ts";
import { say } from "../core/text.ts";
import { guarded } from "./guard.ts";
import type { SolverFolder } from "./solver-folder.ts";

export interface Case {
  /** As in "sample 1". */
  label: string;
  text: string;
  input: Fields;
  /** The rule of the contest that it breaks. */
  warning?: string;
}

export interface Written {
  label: string;
  source: string | (() => string);
}

/** In characters. Longer inputs are slow to run, so each check takes only a few. */
const LARGE = 20_000;
const QUOTED = 400;

export const isLarge = ({ text }: Case): boolean => text.length > LARGE;

/** Names an input in a message, with its text if that is short. */
export function quote({ label, text }: Case): string {
  return text.length > QUOTED ? `${label}.` : `${label}:\n${text.trimEnd().replace(/^/gm, "  ")}`;
}

export function presetsOf({ presets }: InputSource): Written[] {
  return presets.map(({ id, input }) => ({ label: `the preset "${id}"`, source: input }));
}

export function samplesOf({ samples }: Problem): Written[] {
  return samples.map(({ input }, at) => ({ label: `sample ${at + 1}`, source: input }));
}

export function testsOf({ tests = [] }: Problem): Written[] {
  return tests.map((source, at) => ({ label: `test ${at + 1}`, source }));
}

export function mistakeInputsOf({ mistakes }: Pick<SolverFolder, "mistakes">): Written[] {
  return mistakes.map(({ id, input }) => ({ label: `the input of "${id}"`, source: input }));
}

const parsed = new WeakMap<object, Map<Written["source"], Omit<Case, "label">>>();

/** Throws when the text does not fit the format. A large one is built and parsed only once. */
export function read({ format }: InputSource, { label, source }: Written): Case {
  const known = parsed.get(format) ?? new Map();
  parsed.set(format, known);
  if (!known.has(source)) {
    const result = guarded(`Reading ${label}.`, () =>
      parse(format, typeof source === "string" ? source : source()),
    );
    if (!result.ok) throw new Error(`In ${label}: ${say(result.error.message, "en")}`);
    const { input, warnings } = result;
    const warning = warnings.length > 0 ? say(warnings[0], "en") : undefined;
    known.set(source, { input, text: print(format, input), warning });
  }
  return { label, ...known.get(source) };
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
    const label = `a random input of the shape "${shape}"`;
    const numbers = sizesNear(source, () => random.integer(spread >> 2, spread));
    try {
      const input = guarded(`Drawing ${label}.`, () =>
        generate({ format: source.format, shapes }, random, { shape, numbers }),
      );
      cases.push({ label, input, text: print(source.format, input) });
    } catch {
      // These sizes may be too small for the shape. `legal.ts` reports one that never works.
    }
  }
  return cases;
}
