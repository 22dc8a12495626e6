import { sizeRanges } from "../../src/core/formats/measure.ts";
import type { Test } from "../../src/judge/reference.ts";
import { writtenTests } from "../../src/judge/suite.ts";
import { mutantsOf } from "./mutants.ts";
import type { Judged } from "./problems.ts";
import { codeOf, type Script, scriptOf } from "./script.ts";
import { isAccepted } from "./verdict.ts";

/** A mutant is taken never to end after this many turns, and 20 times those of its program. */
const SPARE_TURNS = 2_000_000;

export interface Tried {
  id: string;
  /** Runs it with the fuel that its right program earns. */
  run(test: Test): ReturnType<Script>;
  fails(test: Test): boolean;
}

/** The mutants of every right program. Throws if one of those is not right. */
function mutantsFor({ slug, reference, programs }: Judged): Tried[] {
  const sizes = sizeRanges(reference.problem.format).map(([name]) => name);
  return programs.flatMap((program) => {
    const code = codeOf(program);
    const right = scriptOf(code, program.path);
    const fuels = new Map<string, number>();
    const fuelFor = (test: Test): number => {
      if (!fuels.has(test.text)) {
        const outcome = right(test, 2 ** 30 - 1);
        if (!isAccepted(reference, test, outcome)) {
          throw new Error(`${slug}: ${program.name}.ts is not right on:\n${test.text}`);
        }
        fuels.set(test.text, SPARE_TURNS + 20 * outcome.turns);
      }
      return fuels.get(test.text) as number;
    };
    return mutantsOf(code, sizes).map((mutant): Tried => {
      const script = scriptOf(mutant.code, program.path);
      const run: Tried["run"] = (test) => script(test, fuelFor(test));
      const fails = (test: Test): boolean => !isAccepted(reference, test, run(test));
      return { id: `${program.name}: ${mutant.id}`, run, fails };
    });
  });
}

export interface Mutation {
  caught: Tried[];
  equivalent: Tried[];
  /** Neither caught nor recorded as equivalent. */
  survivors: Tried[];
}

/** Tries each mutant on the written tests alone, so that what is caught is caught with any seed. */
export function mutate(judged: Judged): Mutation {
  const tests = writtenTests(judged.reference).flatMap((planned) => planned.make() ?? []);
  const recorded = new Set(judged.equivalent.flatMap(({ mutants }) => mutants));
  const result: Mutation = { caught: [], equivalent: [], survivors: [] };
  for (const mutant of mutantsFor(judged)) {
    if (tests.some(mutant.fails)) result.caught.push(mutant);
    else result[recorded.delete(mutant.id) ? "equivalent" : "survivors"].push(mutant);
  }
  if (recorded.size > 0) {
    throw new Error(
      `bench/programs/${judged.slug}/ records mutants as equivalent that are caught, or no longer exist. Remove or update:\n${[...recorded].join("\n")}`,
    );
  }
  return result;
}
