import { render } from "preact";
import { type Language, say } from "../../core/text.ts";
import { Page } from "../context.ts";
import { showNotice } from "../page/notice.ts";
import { decodeRunLink, followRun, type RunLink } from "./address.ts";
import { dataOf, originalOf, runBars } from "./bars.ts";
import { CodeBox } from "./code-box.ts";
import type { NoteData } from "./fence-data.ts";
import { Program } from "./program.ts";
import { RunPanel } from "./RunPanel.tsx";
import { type Mode, Runs } from "./runs.ts";
import { addStyles } from "./styles.ts";
import { words } from "./words.ts";

type Opener = (mode: Mode, link?: RunLink) => void;

/** What opens each panel that has been made, by its fence's bar. */
const openers = new Map<HTMLElement, Opener>();

function element(tag: string, properties: Partial<HTMLElement>): HTMLElement {
  return Object.assign(document.createElement(tag), properties);
}

/**
 * The fence's own lines are hidden behind the editor, but are still what is copied and printed. The
 * function that this gives sets them to an edited text, or with none back to the author's.
 */
function mirrorIn(code: HTMLElement): (edited?: string) => void {
  const own = [...code.childNodes];
  let shown: string | undefined;
  return (edited) => {
    if (edited === shown) return;
    shown = edited;
    const lines = edited?.split(/(?<=\n)/).map((textContent) => element("span", { textContent }));
    code.replaceChildren(...(lines ?? own));
  };
}

const buttonIn = (parent: HTMLElement, mode: Mode): HTMLElement =>
  parent.querySelector(`button[value=${mode}]`) as HTMLElement;

function mount(bar: HTMLElement, note: NoteData): Opener {
  const fence = bar.parentElement as HTMLElement;
  const lines = fence.querySelector("code") as HTMLElement;
  const language = (bar.querySelector("button") as HTMLElement).lang as Language;
  const id = `run-panel-${openers.size + 1}`;

  const data = dataOf(bar);
  const name = data.name ?? `${runBars().indexOf(bar) + 1}`;
  const program = new Program(originalOf(bar), data, note);
  const runs = new Runs(program, { locale: language, limits: note.limits });
  const panel = fence.appendChild(element("div", { className: "run-panel", lang: language }));
  const above = panel.appendChild(element("div", { className: "run-code" }));
  const code = new CodeBox(above, program, {
    label: say(words.code, language),
    hintId: `${id}-keys`,
    submitted: () => void runs.start(),
  });

  const mirror = mirrorIn(lines);
  const follow = (): void => mirror(program.isEdited && !panel.hidden ? program.source : undefined);
  const show = (isOpen: boolean): void => {
    bar.hidden = isOpen;
    panel.hidden = !isOpen;
    follow();
  };
  const close = (): void => {
    runs.leave();
    program.endVisit();
    show(false);
    buttonIn(bar, runs.mode).focus();
  };
  program.watch(follow);
  runs.watch(() => {
    const { state, isOutdated, viewing } = runs;
    above.hidden = !!viewing;
    fence.classList.toggle("stepping", !!viewing);
    code.mark(state.kind === "ended" && !isOutdated ? state.result.fault?.line : undefined);
  });
  followRun(program, runs);
  const below = panel.appendChild(element("div", {}));
  render(
    <Page.Provider value={{ language }}>
      <RunPanel {...{ id, name, program, runs, code, close }} />
    </Page.Provider>,
    below,
  );

  return (mode, link) => {
    const { top } = buttonIn(bar, mode).getBoundingClientRect();
    show(true);
    // The editor is not as tall as the fence was, so the page moves to keep the button where it was pressed.
    const button = buttonIn(below, mode);
    scrollBy({ top: button.getBoundingClientRect().top - top, behavior: "instant" });
    button.focus({ preventScroll: true });
    below.scrollIntoView({ block: "nearest" });
    if (link) {
      const { source = program.original, input, step, views, showsCalls } = link;
      runs.leave();
      program.showLinked(source, input);
      runs.traceSettings = { views, showsCalls };
      runs.pendingStep = step;
      // Only the author's own code runs without a press.
      if (program.isEdited) return;
    }
    void runs.start(mode);
  };
}

/** Opens the panel of the fence that ends in `bar`, from src/site/run/run-bar.ts, and runs its code. */
export function openPanel(bar: HTMLElement, note: NoteData, mode: Mode, link?: RunLink): void {
  addStyles();
  const open = openers.get(bar) ?? mount(bar, note);
  openers.set(bar, open);
  open(mode, link);
}

/** Opens the run that the address names. */
export function openLink(note: NoteData, language: Language): void {
  const link = decodeRunLink(location.hash);
  const bar = link && runBars().find((each) => dataOf(each).id === link.id);
  showNotice(bar ? undefined : say(words.lostLink, language));
  // The fence may lie in a tab that is not shown.
  bar?.dispatchEvent(new Event("puri:reveal", { bubbles: true }));
  if (bar) openPanel(bar, note, "step", link);
}
