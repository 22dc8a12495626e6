import { render } from "preact";
import { type Language, say } from "../../core/text.ts";
import { Page } from "../../figures/context.ts";
import figureStyles from "../../figures/islands.css?url";
import { askSession } from "../../figures/page/ask-session.ts";
import { loadSolver } from "../../figures/solvers.ts";
import type { RunLanguage } from "../runner.ts";
import { Editor } from "./editor.ts";
import { runsInPage } from "./languages.ts";
import styles from "./panel.css?inline";
import { Panel } from "./panel.ts";
import { headline, readingHeadline } from "./result.ts";
import { Below, HINT_ID } from "./views/Below.tsx";
import { Toolbar } from "./views/Toolbar.tsx";
import { words } from "./words.ts";

interface Options {
  solver: string;
  base: string;
  markSolved(): void;
}

/** Boards and buttons are the figures' own, and a note with no figures has not loaded their styles. */
function addStyles(): Promise<unknown> | undefined {
  document.head.append(Object.assign(document.createElement("style"), { textContent: styles }));
  if (document.querySelector("[data-island]")) return;
  return new Promise((onload) => {
    const link = { rel: "stylesheet", href: figureStyles, onload, onerror: onload };
    document.head.prepend(Object.assign(document.createElement("link"), link));
  });
}

/** Takes over the markup of src/site/judge/Judge.astro. */
export async function mount(
  desk: HTMLElement,
  shown: RunLanguage,
  options: Options,
): Promise<Panel> {
  const [solver, found] = await Promise.all([
    loadSolver(options.solver),
    askSession(),
    addStyles(),
  ]);
  const session = found?.solver.slug === solver.slug ? found : undefined;
  const language = desk.closest("[lang]")?.getAttribute("lang") as Language;
  const part = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag): HTMLElementTagNameMap[Tag] =>
    desk.querySelector(tag) as HTMLElementTagNameMap[Tag];
  const [select, chooser, verdict] = [part("select"), part("input"), part("output")];

  const panel = new Panel(
    { ...options, solver, session, language },
    (panel) =>
      new Editor(part("textarea"), shown, HINT_ID, {
        changed: () => panel.edited(),
        overflowed: () => panel.tell(words.pasteTooLong),
        submitted: () => panel.start("judge"),
      }),
  );

  const toolbar = chooser.closest(".tools")?.appendChild(document.createElement("div"));
  const below = desk.appendChild(document.createElement("div"));
  const page = { language, marks: solver.problem.marks };
  for (const [View, element] of [
    [Toolbar, toolbar],
    [Below, below],
  ] as const) {
    if (!element) continue;
    element.className = "island not-prose";
    render(
      <Page.Provider value={page}>
        <View panel={panel} />
      </Page.Provider>,
      element,
    );
  }

  let chosen = shown;
  panel.watch(() => {
    const { editor, result, telling } = panel;
    if (editor.language !== chosen) select.value = chosen = editor.language;
    const typed =
      !runsInPage(editor.language) && telling.reading && readingHeadline(telling.reading);
    const [text, tone] = typed || (result ? headline(result) : ["", "muted"]);
    // Writing the same words again would have them read out again.
    if (verdict.value !== say(text, language)) verdict.value = say(text, language);
    verdict.dataset.tone = tone;
  });
  // Otherwise choosing the same file again, after mending it, would not count as a change.
  chooser.addEventListener("click", () => {
    chooser.value = "";
  });
  return panel;
}
