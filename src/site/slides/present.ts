import type { Language } from "../../core/text.ts";
import { asksForSlides, keepInAddress, slideInAddress } from "./address.ts";
import { type Bar, makeBar } from "./bar.ts";
import { deckOf, PLAYER, type Slide } from "./deck.ts";
// As text: Astro would put an imported stylesheet in every note's head.
import figureCss from "./figures.css?inline";
import { fit, unfit } from "./fit.ts";
import { type Command, commandFor } from "./keys.ts";
import css from "./slides.css?inline";
import type { Way } from "./stops.ts";
import { watchSwipes } from "./swipe.ts";
import { Walk } from "./walk.ts";

const root = document.documentElement;
/** A change in one of these can leave room for larger type. */
const RESHAPES = ".figure-head, .panel-head, .editor button, summary";

/** The note's page while it is shown as slides. */
class Presentation {
  private readonly screen = document.querySelector("main") as HTMLElement;
  private readonly deck = deckOf(this.screen.querySelector(".note") as HTMLElement);
  private readonly style = Object.assign(document.createElement("style"), {
    textContent: css + figureCss,
  });
  private readonly bar: Bar = makeBar(root.lang as Language, (command) => this.run(command));
  private readonly folds = [...this.screen.querySelectorAll("details")].map(
    (fold): [HTMLDetailsElement, boolean] => [fold, fold.open],
  );
  private readonly listeners = new AbortController();
  private readonly sizes = new ResizeObserver(() => this.refit(true));
  private index = 0;
  private walk?: Walk;
  private nextFit?: { onlyShrink: boolean };
  /** Whether the focus came to where it is by a pointer, and not by Tab. */
  private wasClicked = false;
  /** Presses are taken in order, since one may have to wait for a figure. */
  private queue = Promise.resolve();

  private get slide(): Slide {
    return this.deck[this.index];
  }

  start(): void {
    document.head.append(this.style);
    document.body.append(this.bar.element);
    this.screen.tabIndex = 0;
    this.listen();
    // A share link says which step its figures are on.
    const isShared = /^#v\d+\./.test(location.hash);
    this.show(slideInAddress(location.search, this.deck.length), isShared ? undefined : 1);
    this.screen.focus();
  }

  private listen(): void {
    const { screen } = this;
    const { signal } = this.listeners;
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "Tab") this.wasClicked = false;
      const command = commandFor(event, this.wasClicked);
      if (!command) return;
      event.preventDefault();
      event.stopPropagation();
      // A control that was clicked gives up the focus, or Escape would be spent on it.
      if (this.wasClicked || (event.target as Element).matches("select")) this.run("release");
      this.run(command);
    };
    const onPointer = (): void => {
      this.wasClicked = true;
    };
    const onUse = ({ target }: Event): void => {
      if ((target as Element).closest(RESHAPES)) this.refit();
      requestAnimationFrame(() => this.hint());
    };
    const onLink = (event: MouseEvent): void => {
      const link = (event.target as Element).closest<HTMLAnchorElement>("a[href*='#']");
      if (link?.origin !== location.origin || link.pathname !== location.pathname) return;
      const target = document.getElementById(decodeURIComponent(link.hash.slice(1)));
      if (!target || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      // A running title is a link to its own heading, and a stray click on it should go nowhere.
      if (target.contains(link)) return;
      // So that Back returns to this slide.
      history.pushState(history.state, "");
      this.turnTo(target);
    };
    const onHistory = (): void => {
      const index = slideInAddress(location.search, this.deck.length);
      if (!asksForSlides()) this.leave();
      else if (index !== this.index) this.show(index);
    };
    addEventListener("pointerdown", onPointer, { signal, capture: true });
    screen.addEventListener("puri:reveal", ({ target }) => this.turnTo(target as HTMLElement), {
      signal,
    });
    addEventListener("keydown", onKey, { signal, capture: true });
    addEventListener("popstate", onHistory, { signal });
    addEventListener("resize", () => this.refit(), { signal });
    screen.addEventListener("click", onLink, { signal });
    for (const type of ["click", "change"]) screen.addEventListener(type, onUse, { signal });
    watchSwipes(screen, (way) => this.run(way === 1 ? "forward" : "back"), signal);
    screen.addEventListener("load", () => this.refit(), { signal, capture: true });
    this.sizes.observe(screen.querySelector(".note") as HTMLElement);
  }

  /** Shows the slide that holds an element. If none does, as with the judge, shows the note there. */
  private turnTo(target: HTMLElement): void {
    const holds = ({ elements }: Slide): boolean => elements.some((each) => each.contains(target));
    const index = this.deck.findIndex(holds);
    if (index < 0) this.leave(target);
    else if (!holds(this.slide)) this.show(index);
  }

  private run(command: Command): void {
    if (command === "leave") this.leave();
    else if (command === "release") this.screen.focus();
    else if (command === "fullScreen") {
      const change = document.fullscreenElement
        ? document.exitFullscreen()
        : root.requestFullscreen?.();
      // A frame or a policy may forbid it, and the slides work without.
      change?.catch(() => {});
    } else this.queue = this.queue.then(() => this.move(command)).catch(console.error);
  }

  private async move(command: Command): Promise<void> {
    const { index, walk } = this;
    if (command === "forward" || command === "back") {
      const way = command === "forward" ? 1 : -1;
      if (!(await walk?.press(way))) this.show(index + way, way);
    } else if (command === "step") await walk?.nudge(1);
    else if (command === "stepBack") await walk?.nudge(-1);
    else if (command === "restart") await walk?.nudge();
    else if (command === "skip") this.show(index + 1, 1);
    else if (command === "skipBack") this.show(index - 1, 1);
    else this.show(command === "first" ? 0 : this.deck.length - 1, 1);
    void this.hint();
  }

  private async hint(): Promise<void> {
    await this.walk?.arrival;
    this.bar.showHint(this.index === 0, this.walk?.ahead);
  }

  /** Fits once a frame, however often it is asked: each inline SVG has a load event of its own. */
  private refit(onlyShrink = false): void {
    if (this.nextFit) {
      this.nextFit.onlyShrink &&= onlyShrink;
      return;
    }
    const next = { onlyShrink };
    this.nextFit = next;
    requestAnimationFrame(() => {
      this.nextFit = undefined;
      if (!this.listeners.signal.aborted) fit(this.screen, this.slide.kind, next.onlyShrink);
    });
  }

  private clear(): void {
    this.walk?.end();
    const { running, elements } = this.slide;
    for (const element of [...running, ...elements]) delete element.dataset.slide;
  }

  private show(index: number, way?: Way): void {
    if (!this.deck[index] || this.listeners.signal.aborted) return;
    const { screen } = this;
    const hasBarFocus = this.bar.element.contains(document.activeElement);
    this.clear();
    this.index = index;
    const { kind, title, running, elements } = this.slide;
    root.dataset.slides = kind;
    for (const element of running) element.dataset.slide = "running";
    for (const element of elements) element.dataset.slide = "shown";
    if (kind === "figure") elements[elements.length - 1].dataset.slide = "figure";
    this.walk = new Walk(this.slide, screen, way);
    const hasPlayer = elements.some((element) => element.matches(PLAYER));
    if (hasPlayer) {
      // The figure has yet to draw the step that it opens on. If it does so before the next paint,
      // one fit serves for both.
      this.refit();
      void this.walk.arrival.then(() => this.refit());
    } else fit(screen, kind);
    screen.scrollTop = way === -1 && !hasPlayer ? screen.scrollHeight : 0;
    if (!hasBarFocus) screen.focus({ preventScroll: true });
    this.bar.showSlide(index, this.deck.length, title);
    void this.hint();
    keepInAddress(index);
  }

  private leave(place = this.slide.elements[0]): void {
    this.listeners.abort();
    this.sizes.disconnect();
    this.clear();
    this.style.remove();
    this.bar.element.remove();
    this.screen.removeAttribute("tabindex");
    delete root.dataset.slides;
    unfit();
    for (const [fold, wasOpen] of this.folds) fold.open = wasOpen;
    keepInAddress();
    if (document.fullscreenElement) void document.exitFullscreen();

    if (place === this.deck[0].elements[0]) scrollTo({ top: 0, behavior: "instant" });
    else place.scrollIntoView({ behavior: "instant" });
    const focus = place.querySelector<HTMLElement>(".present") ?? place;
    if (focus.tabIndex < 0) {
      focus.tabIndex = -1;
      focus.addEventListener("blur", () => focus.removeAttribute("tabindex"), { once: true });
    }
    focus.focus({ preventScroll: true });
  }
}

export function present(): void {
  if (!root.dataset.slides) new Presentation().start();
}
