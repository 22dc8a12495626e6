import type { ProgrammingLanguage } from "../languages/language.ts";
import type { Outcome } from "../runtime/runner.ts";

/**
 * Whether a run of a reference program gave an answer. On an input that it was not written for, a
 * program often ends well but prints nothing, or `NaN`. Either is an answer only if a sample's is like it.
 */
export function isAnswer(
  { status, output }: Outcome,
  { missingValue }: Pick<ProgrammingLanguage, "missingValue">,
  samples: readonly { output: string }[] = [],
): boolean {
  const signs = missingValue ? [/^\s*$/, missingValue] : [/^\s*$/];
  const isUsual = (sign: RegExp): boolean => samples.some((sample) => sign.test(sample.output));
  return status === "finished" && signs.every((sign) => !sign.test(output) || isUsual(sign));
}
