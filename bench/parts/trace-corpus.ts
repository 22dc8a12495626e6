// Traces other people's programs, and draws frames from all through each run.
import { join } from "node:path";
import { runnerImport } from "vite";
import { withoutDriver } from "../../src/core/trace/driver.ts";
import { type Study, studyOf } from "../../src/figures/trace/study.ts";
import { traceTimeline } from "../../src/figures/trace/timeline.ts";
import { VIEWS } from "../../src/figures/trace/views.ts";
import { languageOfFile } from "../../src/languages/registry.ts";
import { prepareRun } from "../../src/languages/runnable/prepare.ts";
import { runnableNamed } from "../../src/languages/runnable/registry.ts";
import type { Runnable } from "../../src/languages/runnable/runnable.ts";
import { runInThread } from "../../src/languages/thread.ts";
import { JSX } from "../../src/site/build/jsx.js";
import type { Row } from "../row.ts";
import { type Solution, solutionsIn } from "../solutions.ts";

const VARIABLE = "PURI_TRACED_SOLUTIONS";
const LAYOUT = "<author>/<problem>/*.{java,py,js,ts,in}";
const FEWEST = 300;
const TARGET = `Of ${FEWEST} or more, each prints what it does untraced, and no picture throws`;
const FRAMES = 60;
const LIMIT_MS = 20_000;

/** `unrun` is a program that does not finish even when it is not traced. */
type Finding = "agrees" | "cut" | "unrun" | "differs" | "throws";

const runnableOf = (file: string): Runnable | undefined =>
  runnableNamed(languageOfFile(file)?.id ?? "");

const { module } = await runnerImport<typeof import("../draw-scenes.tsx")>(
  join(import.meta.dirname, "../draw-scenes.tsx"),
  { oxc: { jsx: JSX } },
);

/** Many frames as they are first shown, and a few with each view wherever it is offered. */
function drawAll(study: Study): void {
  for (const view of [undefined, ...VIEWS]) {
    const views = view && Object.fromEntries(study.variables.all.map(({ name }) => [name, view]));
    const timeline = traceTimeline(study, { views });
    const frames = view ? FRAMES / 20 : FRAMES;
    for (let count = 0; count <= frames; count++) {
      const frame = Math.floor((count / frames) * (timeline.length - 1));
      module.drawScenes(timeline.frame(frame).scenes);
      timeline.quizAt(frame);
    }
  }
}

async function findingOf({ name, source, inputs: [input = ""] }: Solution): Promise<Finding> {
  const runnable = runnableOf(name) as Runnable;
  const prepared = prepareRun(runnable, source, input);
  if ("error" in prepared) return "unrun";
  const run = (traceMs?: number): ReturnType<typeof runInThread> =>
    runInThread(runnable.language, prepared.source, prepared.input, { traceMs, limitMs: LIMIT_MS });
  const plain = await run();
  if (plain.outcome.status !== "finished") return "unrun";
  const { outcome, trace } = await run(LIMIT_MS / 2);
  const isSame = outcome.status === "finished" && outcome.output === plain.outcome.output;
  if (!trace || (!isSame && !trace.isCut)) return "differs";
  try {
    drawAll(studyOf(withoutDriver(trace, prepared.ownLines)));
  } catch (error) {
    console.error(error);
    return "throws";
  }
  return isSame ? "agrees" : "cut";
}

export async function measure(): Promise<Row[]> {
  const what = "Public solutions, traced";
  const given = process.env[VARIABLE];
  if (!given) {
    const measured = `Not measured. Set \`${VARIABLE}\` to a folder of \`${LAYOUT}\``;
    return [{ what, measured, target: TARGET, isMet: false }];
  }
  const findings: { language: string; finding: Finding }[] = [];
  for (const solution of solutionsIn(given, runnableOf)) {
    const finding = await findingOf(solution);
    if (finding !== "agrees") console.error(`${solution.name}: ${finding}`);
    findings.push({ language: runnableOf(solution.name)?.language.name ?? "", finding });
  }
  const count = (kind: Finding): number =>
    findings.filter(({ finding }) => finding === kind).length;
  const languages = [
    ...Map.groupBy(
      findings.filter(({ finding }) => finding === "agrees"),
      ({ language }) => language,
    ),
  ]
    .map(([language, { length }]) => `${length} ${language}`)
    .join(", ");
  const measured =
    `${count("agrees")} agree (${languages}), ${count("differs")} differ, ${count("throws")} throw; ` +
    `${count("cut")} ran past the recording, and ${count("unrun")} do not finish untraced`;
  const isMet = count("agrees") >= FEWEST && count("differs") + count("throws") === 0;
  return [{ what, measured, target: TARGET, isMet }];
}
