import { messageLanguage } from "../../core/messages.ts";
import type { LiveSolver } from "../../core/solver.ts";
import { withoutDriver } from "../../core/trace/driver.ts";
import { studyOf } from "../../figures/trace/study.ts";
import { traceTimeline } from "../../figures/trace/timeline.ts";
import { programLanguage } from "../../judge/program.ts";
import { noAnswer } from "../../judge/words.ts";
import { signatureOf } from "../../languages/function/signature.ts";
import { prepareRun } from "../../languages/runnable/prepare.ts";
import { runnableNamed } from "../../languages/runnable/registry.ts";
import type { Runnable } from "../../languages/runnable/runnable.ts";
import { bundledPrograms } from "../../problems/bundled-programs.ts";
import { loadProgram } from "../../problems/program.ts";
import type { BuiltFigure } from "./figure.ts";
import { fault, LIMIT_MS, openingOf } from "./reference.ts";
import { runAtBuild } from "./thread.ts";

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
