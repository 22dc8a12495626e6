import type { Problem } from "../../core/problem.ts";
import type { Language, Text } from "../../core/text.ts";
import { withoutDriver } from "../../core/trace/driver.ts";
import type { Trace } from "../../core/trace/trace.ts";
import type { TraceSettings } from "../../figures/trace/settings.ts";
import { studyOf } from "../../figures/trace/study.ts";
import { matchesExample } from "../../judge/example.ts";
import { slowness, timeLimitMs } from "../../judge/time-limit.ts";
import { openPageRunner } from "../../languages/page.ts";
import { prepareRun, resultOf } from "../../languages/runnable/prepare.ts";
import { shapeOf } from "../../languages/runnable/shape.ts";
import { waitingFor } from "../../languages/runnable/waiting.ts";
import type { Outcome } from "../../runtime/runner.ts";
import { StartFailure } from "../../runtime/sandbox/sandbox.ts";
import { BASE } from "../base.ts";
import { Observable } from "../observable.ts";
import { type ColouredLine, colouredLines } from "../trace/coloured-lines.ts";
import { Viewing } from "../trace/viewing.ts";
import type { Program } from "./program.ts";
import { words } from "./words.ts";

export interface Ended {
  kind: "ended";
  result: Outcome;
  limitMs: number;
  /** What the program was waiting for, if its input ran out. */
  waiting?: Text;
  /** Present if the input is an example that gives its output. */
  example?: { number: number; output: string; matches: boolean };
  /** The parameter that is shown in place of a returned value. */
  changed?: string;
  /** The code has a function, but ran as it is written, since it was given no arguments. */
  uncalled?: string;
  /** Present if the run was traced, and began. */
  viewing?: Viewing;
  /** It was traced, but has more events than may be drawn. */
  isTooLong?: boolean;
}

export type RunState =
  | { kind: "idle" | "stopped" }
  /** `fraction` is how much of the language has been downloaded, while it is being. */
  | { kind: "busy"; fraction?: number }
  | { kind: "refused"; message: Text; cause: "noInput" | "badInput" | "noRuntime" }
  | Ended;

export interface RunSettings {
  locale: Language;
  limits: Problem["limits"];
}

export type Mode = "run" | "step";

/** Code with its input. */
export type RunInput = Pick<Program, "runnable" | "source" | "input"> &
  Partial<Pick<Program, "examples" | "exampleIndex">> & { prepare?: typeof prepareRun };

/** Runs a program in the sandbox, once for each press. */
export class Runs extends Observable {
  state: RunState = { kind: "idle" };
  mode: Mode = "run";
  /** The latest traced run. It stays while the next is made, so that the page does not move. */
  viewing?: Viewing;
  /** How the next traced run is drawn, and the step that it opens on, if not its own. */
  traceSettings: TraceSettings = {};
  pendingStep?: number;
  mostEvents = Infinity;
  readonly program: RunInput;
  private readonly settings: RunSettings;
  private stopper?: AbortController;
  private ran?: { source: string; input: string };

  constructor(program: RunInput, settings: RunSettings) {
    super();
    this.program = program;
    this.settings = settings;
  }

  /** The code or the input has changed since the run that is shown. */
  get isOutdated(): boolean {
    const { ran, program } = this;
    return ran?.source !== program.source || ran.input !== program.input;
  }

  async start(mode = this.mode): Promise<void> {
    this.mode = mode;
    this.stopper?.abort();
    this.stopper = new AbortController();
    const { signal } = this.stopper;
    const { source, input } = this.program;
    if (mode === "run") this.viewing = undefined;
    this.show({ kind: "busy" });
    const state = await this.run(signal).catch((error: unknown) => {
      if (!signal.aborted) throw error;
    });
    if (!state || signal.aborted) return;
    this.ran = { source, input };
    this.viewing = state.kind === "ended" ? state.viewing : undefined;
    this.show(state);
  }

  /** Leaves the traced run, to show the code in its place. */
  leave(): void {
    this.stop();
    this.viewing = undefined;
    this.changed();
  }

  stop(): void {
    this.stopper?.abort();
    if (this.state.kind === "busy") this.show({ kind: "stopped" });
  }

  private async run(signal: AbortSignal): Promise<RunState> {
    const { source, input, runnable, examples = [], exampleIndex = -1 } = this.program;
    const prepared = (this.program.prepare ?? prepareRun)(runnable, source, input);
    if ("error" in prepared)
      return {
        kind: "refused",
        message: prepared.error,
        cause: input.trim() ? "badInput" : "noInput",
      };
    const code = this.mode === "step" && colouredLines(source, runnable.language);
    const opened = openPageRunner(runnable.language, prepared.source, {
      locale: this.settings.locale,
      base: BASE,
      signal,
      onDownload: (loaded, total) => this.show({ kind: "busy", fraction: loaded / total }),
    });
    const loaded = await Promise.all([opened, code]).catch((error: Error) => error);
    if (!Array.isArray(loaded)) {
      const { name } = runnable.language;
      const message =
        loaded instanceof StartFailure
          ? words.notStarted(name, loaded.message)
          : words.notDownloaded(name);
      return { kind: "refused", message, cause: "noRuntime" };
    }
    const [runner, lines] = loaded;
    signal.throwIfAborted();
    this.show({ kind: "busy" });
    const limitMs = timeLimitMs(this.settings, runner, slowness());
    const { outcome, trace, isTooLong } = await (lines
      ? runner.trace(prepared.input, limitMs, signal, this.mostEvents)
      : runner
          .run(prepared.input, limitMs, signal)
          .then((outcome) => ({ outcome, trace: undefined, isTooLong: false }))
    ).finally(runner.close);
    const result = resultOf(prepared, outcome);
    const { call } = prepared;
    const output = examples[exampleIndex]?.output;
    const matches = output !== undefined && matchesExample(output, result.output, Boolean(call));
    return {
      kind: "ended",
      result,
      limitMs,
      isTooLong,
      viewing:
        lines && trace ? this.view(withoutDriver(trace, prepared.ownLines), lines) : undefined,
      waiting: matches ? undefined : waitingFor(runnable, source, input, result),
      uncalled: call || prepared.resultOf ? undefined : shapeOf(runnable, source).callable?.name,
      changed: call?.callable.parameters[call.changed ?? -1]?.name,
      example: output === undefined ? undefined : { number: exampleIndex + 1, output, matches },
    };
  }

  /** A fault in the pictures must not cost the reader the output. */
  private view(trace: Trace, code: ColouredLine[]): Viewing | undefined {
    try {
      const viewing = new Viewing(studyOf(trace), code, this.traceSettings);
      viewing.watch(() => {
        this.traceSettings = viewing.settings;
      });
      if (this.pendingStep !== undefined) viewing.goToStep(this.pendingStep);
      this.pendingStep = undefined;
      return viewing;
    } catch (error) {
      console.error(error);
      return undefined;
    }
  }

  private show(state: RunState): void {
    this.state = state;
    this.changed();
  }
}
