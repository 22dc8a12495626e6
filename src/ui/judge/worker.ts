// Making and solving large tests would freeze the page, so the verdict loop runs here.
import { expose } from "comlink";
import type { Fields } from "../../core/format.ts";
import { print } from "../../core/print.ts";
import { answerText, type Mistake } from "../../core/problem.ts";
import type { Text } from "../../core/text.ts";
import {
  distinguishingTests,
  type OutputsDiagnosis,
  readOutputs,
} from "../../judge/distinguishing.ts";
import { isAnswer } from "../../judge/is-answer.ts";
import { judge } from "../../judge/judge.ts";
import { type Execute, programLanguage, programLimitMs, runProgram } from "../../judge/program.ts";
import type { AnsweredTest, Reference } from "../../judge/reference.ts";
import type { Progress, Report } from "../../judge/report.ts";
import { noAnswer } from "../../judge/words.ts";
import { bundledWithMistakes } from "../../problems/bundled.ts";
import { loadReference } from "../../problems/loader.ts";
import type { Runner } from "../../runtime/runner.ts";

/** A mistake without its code, which cannot leave a worker. */
export type Named = Pick<Mistake, "id" | "name" | "hint">;

/** The download is the same for everyone, so that people can talk of a test by its number. */
const ARCHIVE_SEED = 1;

/** Only the page can reach the sandbox. */
let execute: Execute;

const referenceOf = async (slug: string): Promise<Reference> => ({
  ...(await loadReference(bundledWithMistakes(slug))),
  execute,
});

const jobs = {
  runProgramsWith(given: Execute): void {
    execute = given;
  },
  /** The right output for one input, or what kept the reference from giving it. */
  async answer(slug: string, input: Fields): Promise<{ expected?: string; failure?: Text }> {
    const { problem, solve } = await referenceOf(slug);
    if (!("source" in solve)) return { expected: answerText(problem, solve(input)) };
    const limitMs = programLimitMs(problem);
    const job = { source: solve.source, input: print(problem.format, input), limitMs };
    const outcome = await runProgram(problem, execute, job);
    if (isAnswer(outcome, programLanguage(problem), problem.samples)) {
      return { expected: outcome.output.trimEnd() };
    }
    return { failure: noAnswer(problem.reference ?? "", outcome, limitMs) };
  },
  async mistakes(slug: string): Promise<Named[]> {
    return (await referenceOf(slug)).mistakes.map(({ id, name, hint }) => ({ id, name, hint }));
  },
  async judge(
    slug: string,
    options: { seed: number; shrinkMs: number },
    traits: Omit<Runner, "run">,
    run: Runner["run"],
    onProgress: (progress: Progress) => void,
  ): Promise<Report> {
    const runner: Runner = { ...traits, run: (input, limitMs) => run(input, limitMs) };
    return judge(await referenceOf(slug), runner, { ...options, onProgress });
  },
  async distinguishingTests(slug: string): Promise<AnsweredTest[]> {
    return distinguishingTests(await referenceOf(slug));
  },
  async read(slug: string, tests: AnsweredTest[], outputs: string[]): Promise<OutputsDiagnosis> {
    return readOutputs(await referenceOf(slug), tests, outputs);
  },
  async archive(slug: string): Promise<Uint8Array<ArrayBuffer>> {
    const { archive } = await import("./archive.ts");
    return archive(await referenceOf(slug), ARCHIVE_SEED);
  },
};

export type Jobs = typeof jobs;

expose(jobs);
