import type { Remote, RemoteHost } from "../../ui/player/remote.ts";
import { findOn, PLAYER, type Slide } from "./deck.ts";
import { nextStop, type Way } from "./stops.ts";

/** How long to wait for a figure to load or compute before the slides go on without it. */
const TIMEOUT_MS = 4000;
const POLL_MS = 20;
/** How much of the screen a press scrolls, on a slide that is too tall. */
const PAGE = 0.8;
/** These only save room on the page, or begin unfolded. Other folds hide an answer, which a press reveals. */
const CODE_FOLDS = ".program, .fence details, .callout.is-open";

/** Moves within one slide: through a figure's steps, then its folded answers, then by scrolling. */
export class Walk {
  /** Settles once the figure stands on the step that the slide begins with. */
  readonly arrival: Promise<void>;
  private readonly slide: Slide;
  private readonly screen: HTMLElement;
  private readonly folds: HTMLDetailsElement[];
  private isOver = false;
  /** The step that the last press went to. */
  private lastStop?: number;
  /** The last step that the presenter picked with the figure's own controls. */
  private picked?: number;
  /** The length of a timeline that has been seen before its end, and so needs no replay. */
  private watchedLength?: number;
  /** On a slide that keeps the figure of the one before, going back from this step leaves the slide. */
  private firstStep = 0;

  /**
   * `way` is how the slide was entered. Forwards, a figure opens on its key frame, which the text
   * speaks of; backwards, on its last step. Without a way, it stays as it is.
   */
  constructor(slide: Slide, screen: HTMLElement, way?: Way) {
    this.slide = slide;
    this.screen = screen;
    this.folds = findOn(slide, `details:not(${CODE_FOLDS}, [data-no-print] *)`);
    for (const fold of this.folds) fold.open = way === -1;
    for (const code of findOn<HTMLDetailsElement>(slide, CODE_FOLDS)) code.open = true;
    this.arrival = this.ready().then((remote) => {
      if (!remote) return;
      const opening = way === 1 ? remote.keyFrame : remote.length - 1;
      const step = way && !slide.keepsFigure ? opening : remote.step;
      this.seek(remote, step);
      if (slide.keepsFigure) this.firstStep = step;
      if (slide.keepsFigure || way === -1) this.watchedLength = remote.length;
    });
  }

  /** The step that the figure is on, and the one that the next press forward takes it to. */
  get ahead(): { step: number; next?: number } | undefined {
    const remote = this.figure?.remote?.();
    return remote && { step: remote.step, next: this.stop(remote, 1) };
  }

  /** Returns false when nothing is left on this slide in that direction. */
  async press(way: Way): Promise<boolean> {
    await this.arrival;
    if (way === 1) return (await this.step(way)) || this.unfold(way) || this.scroll(way);
    return this.scroll(way) || this.unfold(way) || (await this.step(way));
  }

  /** Takes exactly one step, however long the figure is. Without a way, goes to the first. */
  async nudge(way?: Way): Promise<void> {
    await this.arrival;
    const remote = this.figure?.remote?.();
    remote?.seek(way ? remote.step + way : 0);
  }

  end(): void {
    this.isOver = true;
    this.figure?.remote?.().pause();
  }

  /** A fence has one only while its program is being stepped through, and its tab is shown. */
  private get figure(): RemoteHost | undefined {
    return findOn<RemoteHost>(this.slide, PLAYER).find((each) => !each.closest("[data-away]"));
  }

  private async ready(): Promise<Remote | undefined> {
    this.figure?.wake?.();
    const deadline = performance.now() + TIMEOUT_MS;
    while (this.figure && !this.isOver && performance.now() < deadline) {
      const remote = this.figure.remote?.();
      if (remote?.isReady) return remote;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
    return undefined;
  }

  private seek(remote: Remote, step: number): void {
    remote.seek(step);
    this.lastStop = step;
  }

  private stop(remote: Remote, way: Way): number | undefined {
    const { step, length, keyFrame } = remote;
    if (this.lastStop !== undefined && step !== this.lastStop) this.picked = step;
    if (step < length - 1) this.watchedLength = length;
    // A figure that opens on its result has no next step, so it plays from its start.
    if (way === 1 && length > 1 && step === keyFrame && this.watchedLength !== length) return 0;
    if (way === -1 && step === this.firstStep) return undefined;
    return nextStop(remote, way, this.picked);
  }

  private async step(way: Way): Promise<boolean> {
    // An example may have been chosen just now, and still be on its way.
    const remote = await this.ready();
    const stop = remote && this.stop(remote, way);
    if (!remote || stop === undefined) return false;
    this.seek(remote, stop);
    // A step that cannot be drawn must not be asked for again and again.
    return this.figure?.remote?.().step === stop;
  }

  private unfold(way: Way): boolean {
    const fold =
      way === 1 ? this.folds.find(({ open }) => !open) : this.folds.findLast(({ open }) => open);
    if (!fold) return false;
    fold.open = way === 1;
    if (this.slide.kind === "text") fold.scrollIntoView({ block: "nearest" });
    return true;
  }

  private scroll(way: Way): boolean {
    const { screen } = this;
    const before = screen.scrollTop;
    screen.scrollBy({ top: way * PAGE * screen.clientHeight, behavior: "instant" });
    return Math.abs(screen.scrollTop - before) > 2;
  }
}
