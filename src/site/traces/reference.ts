// What a folder's `reference` program does on the note's opening input, found at build.
import { localized } from "../../core/messages.ts";
import { parseOrThrow } from "../../core/parse.ts";
import { print } from "../../core/print.ts";
import { type Problem, presetText } from "../../core/problem.ts";
import type { LiveSolver, ProgramSource } from "../../core/solver.ts";
import type { Text } from "../../core/text.ts";
import { runProgram } from "../../judge/program.ts";
import { noAnswer } from "../../judge/words.ts";
import { bundledPrograms } from "../../problems/bundled-programs.ts";
import { loadProgram } from "../../problems/program.ts";
import { runAtBuild } from "./thread.ts";

/** This only catches a hang. */
export const LIMIT_MS = 30_000;

export const openingOf = ({ format, presets }: Problem): string =>
  print(format, parseOrThrow(format, presetText(presets[0])));

export function fault(slug: string, cause: Text): Error {
  const fix = {
    en: `Run "puri check ${slug}" for the input.`,
    ko: `어떤 입력인지 보려면 "puri check ${slug}" 명령을 실행하세요.`,
  };
  const message = `solvers/${slug}: ${localized(cause)}\n${localized(fix)}`;
  // The place is in the message. A stack would point into the engine.
  return Object.assign(new Error(message), { stack: "" });
}

/** What the reference, or an edit of it, prints. */
export async function outputAtBuild(
  { slug, problem }: LiveSolver,
  input = openingOf(problem),
  edited?: ProgramSource,
): Promise<string> {
  const { source } = edited ?? (await loadProgram(bundledPrograms(slug), problem));
  const job = { source, input, limitMs: LIMIT_MS };
  const outcome = await runProgram(problem, async (job) => (await runAtBuild(job)).outcome, job);
  if (outcome.status === "finished") return outcome.output.trimEnd();
  throw fault(slug, noAnswer(problem.reference ?? "", outcome, LIMIT_MS));
}
