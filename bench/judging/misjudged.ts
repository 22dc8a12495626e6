import { judge } from "../../src/judge/judge.ts";
import { type Reference, testOf } from "../../src/judge/reference.ts";
import { isAccepted } from "./verdict.ts";
import { runnerOf, type WrongProgram } from "./wrong-programs.ts";

/** So long that the result depends on the seed alone. */
const SHRINK_MS = 120_000;

/** Judges a wrong program, and says what is amiss with the report, if anything is. */
export async function misjudged(
  reference: Reference,
  { id, mistake, run }: WrongProgram,
  seed: number,
): Promise<string | undefined> {
  const report = await judge(reference, runnerOf(reference, run), { seed, shrinkMs: SHRINK_MS });
  const amiss = (what: string): string => `${id}, seed ${seed}: ${what}`;
  const test = report.input === null ? undefined : testOf(reference, report.input);
  if (!test) return amiss(`${report.verdict}, with no legal input`);
  if (isAccepted(reference, test, run(test))) return amiss("right on the input shown");
  if (report.mistake !== mistake) return amiss(`named ${report.mistake}`);
  const own = reference.mistakes.find((each) => each.id === mistake);
  const most = own ? (testOf(reference, own.input)?.cells ?? 0) : Infinity;
  return test.cells > most ? amiss(`shrunk to ${test.cells} cells, not ${most}`) : undefined;
}
