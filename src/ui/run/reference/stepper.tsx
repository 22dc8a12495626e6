// The trace viewer on a folder's program and the note's input. It takes the place of the built frame.
import { type JSX, render } from "preact";
import type { Language } from "../../../core/text.ts";
import { programLanguage } from "../../../judge/program.ts";
import { runnableNamed } from "../../../languages/runnable/registry.ts";
import type { Runnable } from "../../../languages/runnable/runnable.ts";
import { bundledPrograms } from "../../../problems/bundled-programs.ts";
import { loadProgram } from "../../../problems/program.ts";
import { Page, useSay, useWatch } from "../../context.ts";
import { Button } from "../../controls/Button.tsx";
import { Observable } from "../../observable.ts";
import { TraceViewer } from "../../trace/TraceViewer.tsx";
import type { Viewing } from "../../trace/viewing.ts";
import type { StepperData } from "../fence-data.ts";
import { goLive } from "../go-live.tsx";
import { Messages } from "../Messages.tsx";
import { type RunInput, Runs } from "../runs.ts";
import { Headline } from "../Status.tsx";
import { addStyles } from "../styles.ts";
import { words } from "./words.ts";

/** Indexing a run takes the page's thread, so past these the reader is asked first. */
const LONGEST_INPUT = 5000;
const MOST_EVENTS = 100_000;
/** The answer comes first, and the run is recorded once the typing has paused. */
const PAUSE_MS = 300;

class Stepper extends Observable {
  readonly data: StepperData;
  readonly runs: Runs;
  /** The latest run that could be shown. It stays while there is none for the present input. */
  viewing?: Viewing;
  state: "current" | "behind" | "held" | "failed" = "current";
  private readonly island: HTMLElement;
  private readonly program: RunInput;
  private isInView = false;
  private isDue = false;
  private timer?: ReturnType<typeof setTimeout>;
  /** Counts changes of the input, so that a run which has been overtaken shows nothing. */
  private turn = 0;

  constructor(island: HTMLElement, data: StepperData) {
    super();
    this.island = island;
    this.data = data;
    const runnable = runnableNamed(programLanguage(data).id) as Runnable;
    this.program = { runnable, source: "", input: data.input };
    this.runs = new Runs(this.program, { locale: island.lang as Language, limits: data.limits });
    addStyles();
    render(
      this.inPage(<Standing stepper={this} />),
      island.querySelector(".trace-status") as Element,
    );
    new IntersectionObserver((entries) => {
      this.isInView = entries[entries.length - 1].isIntersecting;
      this.traceIfDue();
    }).observe(island);
  }

  /** The input has changed, and its answer is not known yet. */
  expire(): void {
    this.turn++;
    this.isDue = false;
    clearTimeout(this.timer);
    this.runs.stop();
    this.show("behind");
  }

  follow(input: string, ends: boolean): void {
    this.program.input = input;
    if (!ends || input.length > LONGEST_INPUT) {
      this.show("held");
      return;
    }
    this.timer = setTimeout(() => {
      this.isDue = true;
      this.traceIfDue();
    }, PAUSE_MS);
  }

  /** For a press on the built frame. It is repeated on the live one, unless the input has changed. */
  async wake(presses: Event[]): Promise<void> {
    if (this.state === "current") await this.trace(Infinity, presses);
  }

  /** A download that fails leaves the stepper ready for another try. */
  async attempt(mostEvents: number): Promise<void> {
    const { turn } = this;
    await this.trace(mostEvents).catch(() => turn === this.turn && this.show("failed"));
  }

  private async trace(mostEvents: number, presses?: Event[]): Promise<void> {
    const { turn, runs, island, data } = this;
    if (!presses) this.show("behind");
    this.program.source ||= (await loadProgram(bundledPrograms(data.solver), data)).source;
    if (data.signature) {
      const { calling } = await import("../../../languages/function/calling.ts");
      this.program.prepare = calling(data.signature, island.lang as Language);
    }
    if (turn !== this.turn) return;
    runs.mostEvents = mostEvents;
    await runs.start("step");
    if (turn !== this.turn) return;
    const { viewing, state } = runs;
    if (!viewing) return this.show(state.kind === "ended" && state.isTooLong ? "held" : "failed");

    const { timeline, player } = viewing;
    timeline.keyFrame = presses ? data.keyFrame : timeline.figureFrame();
    const slider = presses && island.querySelector<HTMLInputElement>("[type=range]");
    player.go(slider ? slider.valueAsNumber : timeline.keyFrame);
    const isBuilt = !this.viewing;
    this.viewing = viewing;
    this.show("current");
    if (isBuilt) await goLive(island, this.inPage(<Live stepper={this} />), presses ?? []);
  }

  private traceIfDue(): void {
    if (!this.isDue || !this.isInView) return;
    this.isDue = false;
    void this.attempt(MOST_EVENTS);
  }

  private show(state: Stepper["state"]): void {
    this.state = state;
    // The built frame has no badge, so both it and the live one are dimmed from outside.
    this.island.classList.toggle("is-behind", state !== "current");
    this.changed();
  }

  private inPage(view: JSX.Element): JSX.Element {
    return <Page.Provider value={{ language: this.island.lang as Language }}>{view}</Page.Provider>;
  }
}

/** Why the picture is not that of the present input. A brief wait shows nothing, so that the page does not move. */
function Standing({ stepper }: { stepper: Stepper }): JSX.Element | null {
  const say = useSay();
  const { runs } = stepper;
  useWatch(stepper);
  useWatch(runs);
  const { state } = stepper;
  if (state === "held" || state === "failed") {
    return (
      <div class="run-status">
        <span class="badge">{say(words.earlierInput)}</span>
        {state === "held" ? <p>{say(words.held)}</p> : <Messages runs={runs} />}
        <Button press={() => stepper.attempt(Infinity)}>
          {say(state === "held" ? words.stepAnyway : words.tryAgain)}
        </Button>
      </div>
    );
  }
  if (stepper.viewing || runs.state.kind !== "busy") return null;
  return (
    <div class="run-status">
      <Headline runs={runs} />
    </div>
  );
}

function Live({ stepper }: { stepper: Stepper }): JSX.Element {
  useWatch(stepper);
  const head = (
    <div class="trace-status">
      <Standing stepper={stepper} />
    </div>
  );
  return <TraceViewer viewing={stepper.viewing as Viewing} head={head} />;
}

const steppers = new WeakMap<HTMLElement, Stepper>();

/** Nothing for a figure that is a `<Trace />`. */
export function stepperAt(island: HTMLElement): Stepper | undefined {
  const data = JSON.parse(island.dataset.trace as string);
  if ("solver" in data && !steppers.has(island)) steppers.set(island, new Stepper(island, data));
  return steppers.get(island);
}

export function steppersOf(solver: string): Stepper[] {
  return [...document.querySelectorAll<HTMLElement>("[data-trace]")]
    .flatMap((island) => stepperAt(island) ?? [])
    .filter(({ data }) => data.solver === solver);
}
