import type { Text } from "../../core/text.ts";
import type { Trial } from "../trials.ts";

/** What the runs showed, and what to do about it. `Backticks` set code. */
export interface Advice {
  kind:
    | "no-output"
    | "constant"
    | "extra-output"
    | "missing-output"
    | "wrong-form"
    | "wrong-order"
    | "not-a-number"
    | "start-value"
    | "overflow"
    | "rounded"
    | "capped"
    | "offset"
    | "same-wrong-answer"
    | "one-answer"
    | "one-line"
    | "too-small"
    | "too-large"
    | "always-crashes"
    | "non-square"
    | "smallest"
    | "from-size"
    | "one-number"
    | "flood"
    | "never-ends"
    | "too-slow"
    | "line-breaks"
    | "near-limit";
  finding: Text;
  fix: Text;
  /** The heading of the note's section that teaches it. */
  section?: Text;
}

/** The runs that advice rests on. */
export interface Evidence {
  /** The failure that the report shows. */
  shown: Trial;
  /** Every run. One that contradicts a claim is enough to drop it. */
  all: Trial[];
  /** The runs on independent inputs. Only these support a claim, since shrinking runs near-copies. */
  sample: Trial[];
}

/** A pattern is reported only if chance would give it less often than this. */
export const SIGNIFICANT = 0.002;

export const isFailure = ({ verdict }: Trial): boolean =>
  verdict !== "accepted" && verdict !== "unsupported";

export const isWrong = ({ verdict }: Trial): boolean => verdict === "wrong-answer";

export const countDistinct = (values: readonly unknown[]): number => new Set(values).size;

/**
 * How likely it is that every failure of `sample` has the property, if the property has nothing to
 * do with failing (Fisher's exact test). It is 1 when some failure lacks it.
 */
export function pValue(
  sample: Trial[],
  fails: (trial: Trial) => boolean,
  has: (trial: Trial) => boolean,
): number {
  const failures = sample.filter(fails);
  if (!failures.every(has)) return 1;
  const having = sample.filter(has).length;
  return failures.reduce((chance, _, at) => (chance * (having - at)) / (sample.length - at), 1);
}
