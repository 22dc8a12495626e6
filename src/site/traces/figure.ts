// Runs the program of a `<Trace />` line at build, and keeps its key frame.
import type { Frame } from "../../core/figure.ts";
import { grouped, sentences } from "../../core/text.ts";
import { withoutDriver } from "../../core/trace/driver.ts";
import { isReadable, namesIn, slotsIn } from "../../figures/trace/live-text.ts";
import type { TraceSettings } from "../../figures/trace/settings.ts";
import { type Study, studyOf } from "../../figures/trace/study.ts";
import { type TraceTimeline, traceTimeline } from "../../figures/trace/timeline.ts";
import { prepareRun, resultOf } from "../../languages/runnable/prepare.ts";
import { waitingFor } from "../../languages/runnable/waiting.ts";
import { runInThread } from "../../languages/thread.ts";
import type { FigureData, StepperData } from "../../ui/run/fence-data.ts";
import { fenceOptions } from "../fences/options.ts";
import type { NoteProgram } from "../run/programs.ts";
import { fenceId } from "../run/run-bar.ts";
import { type FigureRequest, type LineRange, requestOf } from "./attributes.ts";
import { known, TraceFault } from "./fault.ts";
import type { TraceTag } from "./tags.ts";

/** All that a page needs to draw a figure before it is live. */
export interface BuiltFigure extends Pick<TraceTimeline, "length" | "marks" | "tracks"> {
  data: FigureData | StepperData;
  frame: Frame;
  output: string;
  source: string;
  language: string;
  isCard: boolean;
}

export interface Surroundings {
  programs: NoteProgram<unknown>[];
  /** The program that stands nearest above the line, or else the first. */
  nearest?: NoteProgram<unknown>;
  /** The text of each `input` fence that has a name. */
  inputs: Map<string, string>;
}

const LIMIT_MS = 30_000;

function programOf({ code }: FigureRequest, around: Surroundings): NoteProgram<unknown> {
  const { programs, nearest } = around;
  if (!nearest) {
    throw new TraceFault({
      en: 'the note has no program that runs. Add a fence with one, and write "run" after its language if it gets no button.',
      ko: '이 노트에는 실행되는 프로그램이 없습니다. 프로그램이 든 코드 블록을 추가하세요. 실행 버튼이 생기지 않으면 언어 이름 뒤에 "run"을 적으세요.',
    });
  }
  if (code === undefined) return nearest;
  const named = programs.flatMap((program, at) => {
    const { name, title, grammar } = fenceOptions(program.info, 1);
    const names = [name, title !== grammar && title, `${at + 1}`];
    return names.flatMap((each) => (each ? { name: each, program } : []));
  });
  const names = named.map(({ name }) => name);
  return named[names.indexOf(known({ en: "program", ko: "프로그램" }, code, names))].program;
}

function inputOf(
  request: FigureRequest,
  program: NoteProgram<unknown>,
  around: Surroundings,
): string {
  const { input, example } = request;
  if (example === undefined) return input ?? program.examples[0]?.input ?? "";
  const numbered = program.examples.map(({ input }, at) => [`${at + 1}`, input] as const);
  const inputs = new Map([...numbered, ...around.inputs]);
  return inputs.get(known({ en: "example", ko: "예제" }, example, [...inputs.keys()])) as string;
}

async function studyOfRun(
  { runnable, source }: NoteProgram<unknown>,
  input: string,
): Promise<Study> {
  const prepared = prepareRun(runnable, source, input);
  if ("error" in prepared) throw new TraceFault(prepared.error);
  const limits = { traceMs: LIMIT_MS, limitMs: LIMIT_MS };
  const { outcome, trace } = await runInThread(
    runnable.language,
    prepared.source,
    prepared.input,
    limits,
  );
  const result = resultOf(prepared, outcome);
  const { status, fault } = result;
  if (trace?.isCut || status === "time-limit" || status === "output-limit") {
    throw new TraceFault({
      en: "the program runs for longer than can be recorded. Look for a loop that never ends, or give it a smaller input.",
      ko: "프로그램이 기록할 수 있는 것보다 오래 실행됩니다. 끝나지 않는 반복문이 있는지 살펴보거나 더 작은 입력을 주세요.",
    });
  }
  const waiting = status !== "finished" && waitingFor(runnable, source, input, result);
  if (waiting)
    throw new TraceFault(
      sentences(waiting, {
        en: "Give it an example or an input.",
        ko: "example이나 input 속성으로 입력을 주세요.",
      }),
    );
  if (status !== "finished" || !trace) {
    const place = fault?.line ? ` on its line ${fault.line}` : "";
    throw new TraceFault({
      en: `the program fails${place}: ${fault?.message}\nCorrect it, or its input.`,
      ko: `프로그램${fault?.line ? `의 ${fault.line}번째 줄` : ""}에서 오류가 났습니다: ${fault?.message}\n프로그램이나 입력을 고치세요.`,
    });
  }
  return studyOf(withoutDriver(trace, prepared.ownLines));
}

function checkNames({ variables }: TraceTimeline, settings: TraceSettings): void {
  const { show = [], views = {}, captions = {}, looks = {} } = settings;
  const slots = Object.values(captions).flatMap(slotsIn);
  const unreadable = slots.find((slot) => !isReadable(slot));
  if (unreadable) {
    throw new TraceFault({
      en: `a caption has {${unreadable}}. Braces take only names, whole numbers, [ ], + and -.`,
      ko: `캡션에 {${unreadable}} 부분이 있습니다. 중괄호 안에는 이름, 정수, [ ], +, -만 쓸 수 있습니다.`,
    });
  }
  const arrays = Object.keys(looks).filter((name) => name !== "*");
  const names = [...show, ...Object.keys(views), ...arrays, ...slots.flatMap(namesIn)];
  for (const name of names) known({ en: "variable", ko: "변수" }, name, [...variables.keys()]);
  for (const [name, view] of Object.entries(views)) {
    known(
      { en: `view of ${name} called`, ko: `${name} 변수의 보기` },
      view,
      variables.get(name) ?? [],
    );
  }
}

/** The lines in these ranges that the run reaches. Each range must have one. */
function linesIn(ranges: LineRange[], { steps, events }: Study): number[] {
  const reached = [...new Set(steps.sites)].flatMap((site) => events.trace.sites[site]?.line ?? []);
  const lines = ranges.flatMap(({ from, to }) => {
    const inside = reached.filter((line) => from <= line && line <= to);
    if (inside.length > 0) return inside;
    const [nearest] = reached.toSorted((a, b) => Math.abs(a - from) - Math.abs(b - from));
    throw new TraceFault({
      en: `the run never stops on line ${from}. The nearest that it does is ${nearest}.`,
      ko: `실행 중에 ${from}번째 줄에서는 한 번도 멈추지 않습니다. 멈추는 줄 가운데 가장 가까운 것은 ${nearest}번째 줄입니다.`,
    });
  });
  return [...new Set(lines)];
}

/** Throws a `TraceFault` for a mistake of the author's. */
export async function buildFigure(tag: TraceTag, around: Surroundings): Promise<BuiltFigure> {
  const request = requestOf(tag);
  const { ranges, step, title, isCard } = request;
  const program = programOf(request, around);
  const input = inputOf(request, program, around);
  const study = await studyOfRun(program, input);
  const captioned = Object.keys(request.settings.captions ?? {})
    .map(Number)
    .filter(Number.isInteger);
  linesIn(
    captioned.map((line) => ({ from: line, to: line })),
    study,
  );
  const settings = { ...request.settings, lines: ranges && linesIn(ranges, study) };
  const timeline = traceTimeline(study, settings);
  checkNames(timeline, settings);
  const { length, marks, tracks } = timeline;
  if (step !== undefined && step > length) {
    throw new TraceFault({
      en: `there is no step ${step}. The nearest is the last, ${grouped(length)}.`,
      ko: `${step}번째 단계는 없습니다. 마지막 단계는 ${grouped(length)}번째입니다.`,
    });
  }
  const keyFrame = step === undefined ? timeline.figureFrame() : step - 1;
  const { source, runnable } = program;
  return {
    data: { id: fenceId(source), input, title, settings, keyFrame },
    frame: timeline.frame(keyFrame),
    output: timeline.outputAt(keyFrame),
    language: runnable.language.id,
    ...{ length, marks, tracks, source, isCard },
  };
}
