// Advice on what the failing inputs have in common.
import type { Fields, Format } from "../../core/format.ts";
import { handlersOf } from "../../core/formats/parts.ts";
import { fieldsOf, isSize } from "../../core/sizes.ts";
import { PROBE_REACH } from "../probes.ts";
import type { Trial } from "../trials.ts";
import { type Advice, type Evidence, isFailure, pValue, SIGNIFICANT } from "./evidence.ts";
import { inputWords as words } from "./words.ts";

/** Something that an input may have, and what to say if only such inputs fail. */
interface Property {
  advice: Advice;
  has(input: Fields): boolean;
  /** Whether an input without it is a fair comparison. Left out, all are. */
  isControl?(input: Fields): boolean;
  /** It counts only if every input with it fails, however few of those there are. */
  isExact?: boolean;
}

/** An exact property needs this many passes without it. */
const LEAST_PASSES = 20;

function gridProperties(format: Format, shown: Fields, isCrash: boolean): Property[] {
  return handlersOf(format).flatMap(({ axes, table }) => {
    if (!table || axes.length !== 2) return [];
    const sides = (input: Fields): number[] => axes.map((axis) => axis.length(input));
    const tallness = (input: Fields): number => Math.sign(sides(input)[0] - sides(input)[1]);
    // A smaller square may pass only because the fault has no room to show.
    const isControl = (input: Fields): boolean =>
      Math.min(...sides(input)) >= Math.max(...sides(shown));
    const property = (shape: "tall" | "wide" | "either", signs: number[]): Property => ({
      advice: { kind: "non-square", ...words.nonSquare(shape, isCrash) },
      has: (input) => signs.includes(tallness(input)),
      isControl,
    });
    return [property("tall", [1]), property("wide", [-1]), property("either", [1, -1])];
  });
}

function numberProperties(format: Format, shown: Fields, isCrash: boolean): Property[] {
  const fields = Object.entries(fieldsOf(format));
  if (fields.length === 0) return [];
  const sizes = fields.filter(([name]) => isSize(format, name));
  const atMinimum = (some: typeof fields, joint: "and" | "or"): Property => {
    const values = some.map(([name, { min }]): [string, number] => [name, min]);
    return {
      advice: { kind: "smallest", ...words.smallest(values, joint, isCrash) },
      has: (input) => values[joint === "and" ? "every" : "some"](([n, min]) => input[n] === min),
    };
  };
  const smallest = atMinimum(sizes.length > 0 ? sizes : fields, "and");
  const properties = [{ ...smallest, isExact: true }, smallest];
  if (sizes.length > 1) {
    properties.push(...sizes.map((size) => atMinimum([size], "and")), atMinimum(sizes, "or"));
  }
  for (const [name, { min, label }] of fields) {
    const value = shown[name] as number;
    if (!isSize(format, name)) {
      const isAboveMin = (input: Fields): boolean => (input[name] as number) > min;
      properties.push({
        advice: { kind: "one-number", ...words.oneNumber(name, label, min, value > min, isCrash) },
        has: (input) => isAboveMin(input) === isAboveMin(shown),
      });
    } else if (value > min + PROBE_REACH) {
      properties.push({
        advice: { kind: "from-size", ...words.fromSize(name, value, isCrash) },
        has: (input) => (input[name] as number) >= value,
        isExact: true,
      });
    }
  }
  return properties;
}

/** The advice for the property that best separates the failing runs from the rest, if significant. */
function bestProperty(
  properties: Property[],
  { all, sample }: Evidence,
  fails: (trial: Trial) => boolean,
): Advice | undefined {
  const pValues = properties.map(({ has, isControl, isExact }) => {
    const holds = ({ test }: Trial): boolean => has(test.input);
    if (!all.filter(fails).every(holds)) return 1;
    if (!isExact) {
      const fair = sample.filter((each) => holds(each) || (isControl?.(each.test.input) ?? true));
      return pValue(fair, fails, holds);
    }
    const passes = all.filter(({ verdict }) => verdict === "accepted").length;
    const isAlways = sample.some(holds) && all.filter(holds).every(fails);
    return isAlways && passes >= LEAST_PASSES ? 0 : 1;
  });
  const best = Math.min(...pValues);
  return best <= SIGNIFICANT ? properties[pValues.indexOf(best)].advice : undefined;
}

export function inputAdvice(format: Format, evidence: Evidence): Advice | undefined {
  const { shown, all } = evidence;
  const crashes = ({ verdict }: Trial): boolean => verdict === "runtime-error";
  if (all.length >= LEAST_PASSES && all.every(crashes)) {
    return { kind: "always-crashes", ...words.alwaysCrashes(all.length) };
  }
  const among = (isCrash: boolean): Advice | undefined =>
    bestProperty(
      [gridProperties, numberProperties].flatMap((of) => of(format, shown.test.input, isCrash)),
      evidence,
      isCrash ? crashes : isFailure,
    );
  // A crash may have a cause of its own, beside whatever makes other answers wrong.
  return among(false) ?? (crashes(shown) ? among(true) : undefined);
}
