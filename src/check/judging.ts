import { quoted } from "../core/quoted.ts";
import { say, type Text } from "../core/text.ts";
import { trimLines } from "../judge/compare.ts";
import { isInexact, rightAnswer, writtenCases } from "./answers.ts";
import { type Check, type Claim, refuse } from "./check.ts";
import { guarded } from "./guard.ts";
import { type Case, quote, randomCases, readable, samplesOf } from "./inputs.ts";
import { answered } from "./runs.ts";
import type { SolverFolder } from "./solver-folder.ts";

/** The limits past 2^53 that are written as numbers, anywhere in a format's parts. */
function inexactLimits(value: unknown, owner: string): string[] {
  if (typeof value !== "object" || value === null) return [];
  const name = "name" in value && typeof value.name === "string" ? value.name : owner;
  return Object.entries(value).flatMap(([key, inner]) =>
    (key === "min" || key === "max") && isInexact(inner)
      ? `The ${key} of "${name}" is ${inner}, which is past 2^53, where a number loses digits.`
      : inexactLimits(inner, key === "cells" ? name : key),
  );
}

async function verifyChecker(folder: SolverFolder): Promise<void> {
  const { problem, languages } = folder;
  const ask = (given: Case, output: string): Text | undefined =>
    guarded(`Running the checker with the output ${quoted(output)} on ${quote(given)}`, () =>
      problem.checker?.(given.input, trimLines(output), rightAnswer(folder, given)),
    );
  const accept = (given: Case, output: string, whose: string): void => {
    const reason = ask(given, output);
    if (!reason) return;
    throw new Error(
      `It refuses ${whose}, ${quoted(output)}, on ${quote(given)}\nIt returned: ${say(reason, "en") || reason}\nReturn nothing for a right output.`,
    );
  };
  const legal = [...writtenCases(folder, 1), ...randomCases(problem, 24, 3)].filter(
    ({ warning }) => !warning,
  );
  for (const given of await answered(folder, legal))
    accept(given, rightAnswer(folder, given), "the reference's output");
  for (const [at, sample] of samplesOf(problem).entries()) {
    for (const given of readable(problem, [sample])) {
      accept(given, problem.samples[at].output, "the sample's output");
      if (!rightAnswer(folder, given)) continue;
      const reason = ask(given, "");
      if (!reason || !say(reason, "en")) {
        throw new Error(
          `It gives no reason against an empty output on ${quote(given)}\nReturn a text that says why an output is wrong.`,
        );
      }
      const missing = typeof reason === "object" && languages.find((each) => !reason[each]);
      if (missing)
        throw new Error(`Its reason "${say(reason, "en")}" has no "${missing}". Add it.`);
    }
  }
}

/** What the judge compares with must be exact, and its way of comparing must be sound. */
export const judgingIsSound: Check = (folder) => {
  const { format, tolerance, checker } = folder.problem;
  const file = `${folder.path}/problem.ts`;
  const claims: Claim[] = [];
  const fail = (name: string, faults: string[], fix?: string): void => {
    if (faults.length > 0) claims.push({ file, name, verify: () => refuse(faults, fix) });
  };
  fail(
    "has exact limits",
    inexactLimits(format.parts, ""),
    "Declare it as long({ min: 1n, max: 10n ** 18n }), which gives the solver a bigint.",
  );
  if (tolerance !== undefined) {
    const isSmall = typeof tolerance === "number" && tolerance >= 0 && tolerance < 1;
    fail("has a tolerance", [
      ...(isSmall
        ? []
        : [`It cannot be ${tolerance}. Write a number below 1, as in tolerance: 1e-6.`]),
      ...(checker ? ["The checker alone decides. Remove the tolerance, and apply it there."] : []),
    ]);
  }
  if (checker) {
    const name = "has a checker that tells right outputs from wrong";
    claims.push({ file, name, verify: () => verifyChecker(folder) });
  }
  return claims;
};
