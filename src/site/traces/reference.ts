// What a folder's `reference` program does on the note's opening input, found at build.
import { localized, messageLanguage } from "../../core/messages.ts";
import { parseOrThrow } from "../../core/parse.ts";
import { print } from "../../core/print.ts";
import { type Problem, presetText } from "../../core/problem.ts";
import type { LiveSolver, ProgramSource } from "../../core/solver.ts";
import type { Text } from "../../core/text.ts";
import { withoutDriver } from "../../core/trace/driver.ts";
import { studyOf } from "../../figures/trace/study.ts";
import { traceTimeline } from "../../figures/trace/timeline.ts";
import { programLanguage, runProgram } from "../../judge/program.ts";
import { noAnswer } from "../../judge/words.ts";
import { signatureOf } from "../../languages/function/signature.ts";
import { prepareRun } from "../../languages/runnable/prepare.ts";
import { runnableNamed } from "../../languages/runnable/registry.ts";
import type { Runnable } from "../../languages/runnable/runnable.ts";
import { bundledPrograms } from "../../problems/bundled-programs.ts";
import { loadProgram } from "../../problems/program.ts";
import type { BuiltFigure } from "./figure.ts";
import { runAtBuild } from "./thread.ts";

/** This only catches a hang. */
const LIMIT_MS = 30_000;

const openingOf = ({ format, presets }: Problem): string =>
  print(format, parseOrThrow(format, presetText(presets[0])));

function fault(slug: string, cause: Text): Error {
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

/** The frame that the stepper shows until it is used. */
export async function stepperFigure({ slug, problem }: LiveSolver): Promise<BuiltFigure> {
  const { reference = "", limits } = problem;
  const { source } = await loadProgram(bundledPrograms(slug), problem);
  const language = programLanguage(problem).id;
  const input = openingOf(problem);
  const signature = signatureOf(problem.format);
  // `runProgram` loads the drivers on demand, and the bundler warns if they are also imported outright.
  const { calling } = await import("../../languages/function/calling.ts");
  const prepare = signature ? calling(signature, messageLanguage()) : prepareRun;
  const prepared = prepare(runnableNamed(language) as Runnable, source, input);
  if ("error" in prepared) throw fault(slug, prepared.error);
  const { outcome, trace } = await runAtBuild({
    ...{ language, source: prepared.source, input: prepared.input },
    ...{ limitMs: LIMIT_MS, traceMs: LIMIT_MS / 2 },
  });
  if (!trace) throw fault(slug, noAnswer(reference, outcome, LIMIT_MS));
  const timeline = traceTimeline(studyOf(withoutDriver(trace, prepared.ownLines)), {});
  const { length, marks, tracks } = timeline;
  const keyFrame = timeline.figureFrame();
  return {
    data: { solver: slug, reference, signature, limits, input, keyFrame },
    frame: timeline.frame(keyFrame),
    output: timeline.outputAt(keyFrame),
    ...{ length, marks, tracks, source, language, isCard: false },
  };
}
