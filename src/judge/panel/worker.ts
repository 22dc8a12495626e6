// Making and solving large tests would freeze the page, so the verdict loop runs here.
import { expose } from "comlink";
import type { Mistake } from "../../core/problem.ts";
import { loadSolver } from "../../figures/solvers.ts";
import { judge } from "../judge.ts";
import type { Progress, Report } from "../report.ts";
import type { Runner } from "../runner.ts";
import type { Subject, Test } from "../subject.ts";
import { type Reading, readOutputs, tellingTests } from "../telling.ts";

/** A mistake without its code, which cannot leave a worker. */
export type Named = Pick<Mistake, "id" | "name" | "hint">;

const SHRINK_MS = { python: 2500, other: 1000 };
/** The download is the same for everyone, so that people can talk of a test by its number. */
const ARCHIVE_SEED = 1;

const mistakeFiles = import.meta.glob<{ mistakes: Mistake[] }>("/solvers/*/mistakes.ts");

async function subjectOf(slug: string): Promise<Subject> {
  const [{ problem, solve }, file] = await Promise.all([
    loadSolver(slug),
    mistakeFiles[`/solvers/${slug}/mistakes.ts`]?.(),
  ]);
  return { problem, solve, mistakes: file?.mistakes ?? [] };
}

const jobs = {
  async mistakes(slug: string): Promise<Named[]> {
    return (await subjectOf(slug)).mistakes.map(({ id, name, hint }) => ({ id, name, hint }));
  },
  async judge(
    slug: string,
    seed: number,
    traits: Omit<Runner, "run">,
    run: Runner["run"],
    onProgress: (progress: Progress) => void,
  ): Promise<Report> {
    const runner: Runner = { ...traits, run: (input, limitMs) => run(input, limitMs) };
    const shrinkMs = SHRINK_MS[traits.language === "python" ? "python" : "other"];
    return judge(await subjectOf(slug), runner, { seed, shrinkMs, onProgress });
  },
  async telling(slug: string): Promise<Test[]> {
    return tellingTests(await subjectOf(slug));
  },
  async read(slug: string, tests: Test[], outputs: string[]): Promise<Reading> {
    return readOutputs(await subjectOf(slug), tests, outputs);
  },
  async archive(slug: string): Promise<Uint8Array<ArrayBuffer>> {
    const { archive } = await import("./archive.ts");
    return archive(await subjectOf(slug), ARCHIVE_SEED);
  },
};

export type Jobs = typeof jobs;

expose(jobs);
