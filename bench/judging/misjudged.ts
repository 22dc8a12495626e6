import { judge } from "../../src/judge/judge.ts";
import { type Subject, testOf } from "../../src/judge/subject.ts";
import { trialOf } from "../../src/judge/trials.ts";
import { runnerOf, type WrongProgram } from "./wrong-programs.ts";

/** So long that the result depends on the seed alone. */
const SHRINK_MS = 120_000;

/** Judges a wrong program, and says what is amiss with the report, if anything is. */
export async function misjudged(
  subject: Subject,
  { id, mistake, run }: WrongProgram,
  seed: number,
): Promise<string | undefined> {
  const report = await judge(subject, runnerOf(subject, run), { seed, shrinkMs: SHRINK_MS });
  const amiss = (what: string): string => `${id}, seed ${seed}: ${what}`;
  const test = report.input === null ? undefined : testOf(subject, report.input);
  if (!test) return amiss(`${report.verdict}, with no legal input`);
  if (trialOf(test, run(test)).verdict === "accepted") return amiss("right on the input shown");
  if (report.mistake !== mistake) return amiss(`named ${report.mistake}`);
  const own = subject.mistakes.find((each) => each.id === mistake);
  const most = own ? (testOf(subject, own.input)?.cells ?? 0) : Infinity;
  return test.cells > most ? amiss(`shrunk to ${test.cells} cells, not ${most}`) : undefined;
}
