import type { Random } from "../random.ts";
import { counted, type Text } from "../text.ts";
import { toward } from "./simpler.ts";
import type { ValueType } from "./values.ts";

type Labelled = { label?: Text };

const WORD = 2 ** 32;

/** From `min` to `max`. It asks `random.integer`, so that a skewed source gives the extremes. */
function randomBig(min: bigint, max: bigint, random: Random): bigint {
  const span = max - min;
  if (span < WORD) return min + BigInt(random.integer(0, Number(span)));
  const high = random.integer(0, WORD);
  if (high === WORD) return max;
  // A uniform source almost never gives so low a number, and one skewed to small values always does.
  if (high < 16) return min + BigInt(high);
  const rest = BigInt(Math.floor(random.fraction() * WORD));
  return min + (span * (BigInt(high) * BigInt(WORD) + rest)) / BigInt(WORD) ** 2n;
}

const nearestZero = (min: bigint, max: bigint): bigint => (min > 0n ? min : max < 0n ? max : 0n);

/** A whole number that may not fit a `number`. */
export function long({
  min,
  max,
  ...labelled
}: { min: bigint; max: bigint } & Labelled): ValueType<bigint> & Labelled {
  const blank = nearestZero(min, max);
  const width = Math.max(`${min}`.length, `${max}`.length);
  return {
    ...labelled,
    scalar: "bigint",
    read(token) {
      const value = /^[-+]?\d+$/.test(token) ? BigInt(token) : undefined;
      return value !== undefined && value >= min && value <= max ? value : undefined;
    },
    allowed: { en: `a whole number from ${min} to ${max}`, ko: `${min} 이상 ${max} 이하의 정수` },
    blank,
    width,
    random: (random) => randomBig(min, max, random),
    simpler: (value) => toward(blank, value),
  };
}

/** A number with at most `places` digits after the point. It is printed with exactly that many. */
export function decimal({
  min,
  max,
  places,
  ...labelled
}: { min: number; max: number; places: number } & Labelled): ValueType<number> & Labelled {
  const print = (value: number): string => value.toFixed(places);
  const toUnits = (value: number): bigint => BigInt(print(value).replace(".", ""));
  const fromUnits = (units: bigint): number => Number(`${units}e-${places}`);
  const blank = nearestZero(toUnits(min), toUnits(max));
  const read = (token: string): number | undefined => {
    // Adding 0 turns -0 into 0.
    const value = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(token)
      ? Number(token) + 0
      : Number.NaN;
    return value >= min && value <= max && Number(print(value)) === value ? value : undefined;
  };
  return {
    ...labelled,
    scalar: "double",
    read,
    print,
    allowed: {
      en: `a number from ${min} to ${max}, with at most ${counted(places, "digit")} after the point`,
      ko: `소수점 아래 ${places}자리까지 쓴 ${min} 이상 ${max} 이하의 수`,
    },
    blank: fromUnits(blank),
    width: Math.max(print(min).length, print(max).length),
    random: (random) => fromUnits(randomBig(toUnits(min), toUnits(max), random)),
    simpler(value) {
      if (toUnits(value) === blank) return [];
      const rounded = Array.from({ length: places }, (_, fewer) => Number(value.toFixed(fewer)));
      const nearer = toward(blank, toUnits(value)).map(fromUnits);
      // Only a value with no more digits counts as simpler, so rounding up cannot go round in circles.
      const digits = (each: number): number => print(each).replace(/\.?0*$/, "").length;
      return [
        ...nearer.slice(0, 1),
        ...rounded.filter((each) => each !== value),
        ...nearer.slice(1).filter((each) => digits(each) <= digits(value)),
      ].filter((each) => read(print(each)) !== undefined);
    },
  };
}
