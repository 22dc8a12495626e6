// Runs a folder's `reference` program, or an edit of it, on the runtime that a page has for its language.
import { messageLanguage } from "../core/messages.ts";
import type { Problem } from "../core/problem.ts";
import { signatureOf } from "../languages/function/signature.ts";
import type { PageLanguage } from "../languages/page.ts";
import { languageOfFile } from "../languages/registry.ts";
import type { Outcome } from "../runtime/runner.ts";
import { slowness, timeLimitMs } from "./time-limit.ts";

export interface ProgramJob {
  language: string;
  source: string;
  input: string;
  limitMs: number;
}

/** One run: in the sandbox in a page, and in a thread in Node. */
export type Execute = (job: ProgramJob) => Promise<Outcome>;

/** `loadProgram` has seen that a page can run it. */
export function programLanguage({ reference = "" }: Pick<Problem, "reference">): PageLanguage {
  return languageOfFile(reference) as PageLanguage;
}

/** As much as a reader's program gets on the same runtime. */
export function programLimitMs(problem: Problem): number {
  const { allowance, page } = programLanguage(problem);
  return timeLimitMs(problem, { allowance, slowdown: page.slowdown }, slowness());
}

/** The output of a function is the value that it returns. */
export async function runProgram(
  problem: Problem,
  execute: Execute,
  job: Omit<ProgramJob, "language">,
): Promise<Outcome> {
  const language = programLanguage(problem);
  const signature = signatureOf(problem.format);
  if (!signature) return execute({ ...job, language: language.id });
  // Few notes need the drivers.
  const { wrapFunction } = await import("../languages/function/wrap.ts");
  const wrapped = wrapFunction({ language, source: job.source, signature }, messageLanguage());
  if ("refusal" in wrapped) return wrapped.refusal;
  return wrapped.resultOf(await execute({ ...job, language: language.id, source: wrapped.source }));
}
