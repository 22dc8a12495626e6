// What a named number, a column or a cell holds, from all its values in the samples.
import { Call, type Draft, type Options, type Restriction } from "./draft.ts";
import { isNumeric, isWhole, type Token } from "./layout.ts";
import type { Program } from "./program.ts";

/** One value, with the named values that come before it in its sample. */
export interface Seen {
  token: Token;
  scope: Token[];
}

/** A limit that is an earlier number, such as `N - 1`. */
export interface Bound {
  text: string;
  /** The number's place in the scope. */
  at: number;
  /** How far the closest value stays from it. */
  slack: number;
}

export interface Hints {
  /** It is a size, which may go down to this. */
  floor?: number;
  bound?: Bound;
  /** The name of a column that it is never below. */
  above?: string;
}

const MOST_CHOICES = 12;
/** So few letters, each used often, are an alphabet of their own, as `ACGT` is. */
const SMALL_ALPHABET = 5;
const CLASSES = ["A-Z", "a-z", "0-9"];
/** Minimums up to this are each tried. Past it, only the samples' own is. */
const MOST_STEPS = 10;

export const least = (numbers: number[]): number => numbers.reduce((a, b) => Math.min(a, b));
const most = (numbers: number[]): number => numbers.reduce((a, b) => Math.max(a, b));

/** Digits that are a string, since they begin with 0 or are all bits. */
const areDigits = (texts: string[]): boolean =>
  texts.some((text) => /^0\d/.test(text)) ||
  (texts.every((text) => /^[01]+$/.test(text)) &&
    texts.some((text) => /1.*1.{3}|^.{6}/.test(text)) &&
    !texts.every((text) => /^(10*|0)$/.test(text)));

export function areSmallWholes(tokens: Token[]): boolean {
  const texts = tokens.map(({ text }) => text);
  return (
    tokens.every(isNumeric) &&
    texts.every((text) => isWhole(text) && Number.isSafeInteger(Number(text))) &&
    !areDigits(texts)
  );
}

/** All numbers, or all words. */
export const areAlike = (tokens: Token[]): boolean =>
  tokens.every((token) => isNumeric(token) === isNumeric(tokens[0]));

export function charactersOf(texts: string[]): string {
  const used = [...new Set(texts.join(""))].sort();
  const classes = CLASSES.filter((range) => {
    const members = used.filter((character) => new RegExp(`[${range}]`).test(character));
    const repeats = Math.floor([...new Set(texts)].join("").length / used.length);
    return members.length > Math.min(2 * repeats, SMALL_ALPHABET);
  });
  const others = used.filter((character) => !new RegExp(`[${classes.join("")}]`).test(character));
  // A dash is a range anywhere but last.
  return [...classes, ...others.sort((a, b) => Number(a === "-") - Number(b === "-"))].join("");
}

/** Guesses values, and collects the narrower guesses to fall back on. */
export class Values {
  readonly restrictions: Restriction[];
  private readonly program: Program;
  /** The names in the scope, with nothing for a value that is no whole number. */
  readonly names: (string | undefined)[] = [];

  constructor(program: Program, restrictions: Restriction[]) {
    this.program = program;
    this.restrictions = restrictions;
  }

  /** Sets a `min` to `floor`, which is raised toward the samples' own if the program does not survive it. */
  lower(target: Options, numbers: number[], floor: number): Options {
    const min = least(numbers);
    for (let step = floor + 1; step <= min; step++) {
      if (step > MOST_STEPS) step = min;
      this.restrictions.push({ target, options: { min: step } });
    }
    return Object.assign(target, { min: Math.min(floor, min) });
  }

  /** From `floor` up to the largest of the numbers. */
  lowered(numbers: number[], floor: number): Options {
    return this.lower({ min: floor, max: most(numbers) }, numbers, floor);
  }

  /** The earlier numbers that no value is above, tightest first. */
  boundsOf(seen: Seen[]): Bound[] {
    const fromZero = seen.some(({ token }) => token.text === "0");
    return this.names
      .flatMap((name, at): Bound[] => {
        if (!name) return [];
        const slack = least(seen.map(({ token, scope }) => +scope[at].text - +token.text));
        const both = [
          { text: name, at, slack },
          { text: `${name} - 1`, at, slack: slack - 1 },
        ];
        return (fromZero ? both.reverse() : both).filter((bound) => bound.slack >= 0);
      })
      .sort((a, b) => (a.at === b.at ? 0 : a.slack - b.slack));
  }

  /**
   * A size goes down to `floor`, so that inputs can shrink. So does a value that never varies.
   * Any other keeps the range that it has in the samples.
   */
  whole(seen: Seen[], { floor, bound, above }: Hints = {}): Options {
    const numbers = seen.map(({ token }) => Number(token.text));
    const [min, max] = [least(numbers), most(numbers)];
    const lowest = Math.min(floor ?? 1, min);
    const from = above ?? lowest;
    if (bound) return { min: from, max: bound.text };
    const isLowered = !above && (floor || min === max);
    const target = isLowered ? this.lowered(numbers, lowest) : { min: above ?? min, max };
    for (const { text } of this.boundsOf(seen)) {
      this.restrictions.push({ target, options: { min: from, max: text } });
    }
    for (const [at, name] of this.names.entries()) {
      const isAbove = seen.every(({ token, scope }) => +token.text >= +scope[at].text);
      if (name && isAbove) this.restrictions.push({ target, options: { min: name } });
    }
    return target;
  }

  /** The options of a word or a line. */
  string(texts: string[]): Options {
    const lengths = texts.map((text) => [...text].length);
    const isFixed = texts.length > 2 && least(lengths) === most(lengths);
    const length = this.lowered(lengths, isFixed ? lengths[0] : 1);
    return { length, characters: charactersOf(texts) };
  }

  any(seen: Seen[], hints?: Hints): Draft {
    const tokens = seen.map(({ token }) => token);
    const texts = tokens.map(({ text }) => text);
    if (areSmallWholes(tokens)) return this.whole(seen, hints);
    if (tokens.every(isNumeric) && !areDigits(texts)) {
      if (!texts.every(isWhole)) return decimalOf(texts);
      if (texts.every((text) => BigInt.asIntN(64, BigInt(text)) === BigInt(text)))
        return longOf(texts);
    }
    const choices = [...new Set(texts)].sort();
    // The last choice is often an `else`.
    const quoted = choices.filter((choice) => this.program.quotes(choice));
    const areKeywords =
      choices.length === 1
        ? texts.length > 2
        : quoted.length >= choices.length - 1 && !/^a$/i.test(quoted.join());
    if (areKeywords && choices.length <= MOST_CHOICES) return new Call("oneOf", choices);
    return new Call("word", this.string(texts));
  }
}

export function longOf(texts: string[]): Call {
  const sorted = texts.map(BigInt).sort((a, b) => (a < b ? -1 : 1));
  const [min, max] = [sorted[0], sorted[sorted.length - 1]];
  return new Call("long", { min: min === max && min > 1n ? 1n : min, max });
}

export function decimalOf(texts: string[]): Call {
  const [min, max] = [least(texts.map(Number)), most(texts.map(Number))];
  const places = most(texts.map((text) => text.split(".")[1]?.length ?? 1));
  return new Call("decimal", { min: min === max ? Math.min(min, 1) : min, max, places });
}
