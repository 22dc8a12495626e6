// Makes an author's figure live: its program is traced again, and takes the place of the built frame.
import { render } from "preact";
import type { Language } from "../../core/text.ts";
import { runnableNamed } from "../../languages/runnable/registry.ts";
import type { Runnable } from "../../languages/runnable/runnable.ts";
import { Page } from "../context.ts";
import { TraceFigure } from "../trace/TraceFigure.tsx";
import { dataOf, originalOf, runBars } from "./bars.ts";
import type { FigureData } from "./fence-data.ts";
import { goLive } from "./go-live.tsx";
import { Runs } from "./runs.ts";
import { Status } from "./Status.tsx";
import { addStyles } from "./styles.ts";

/** The build has seen the run end, so a slow device is given the time to record all of it. */
const LIMITS = { seconds: 30, megabytes: 512 };

/** `presses` are those made so far, and grows until the figure is live. */
export async function wakeFigure(island: HTMLElement, presses: Event[]): Promise<void> {
  const { id, input, title, settings, keyFrame }: FigureData = JSON.parse(
    island.dataset.trace as string,
  );
  const bar = runBars().find((each) => dataOf(each).id === id) as HTMLElement;
  const language = island.lang as Language;
  const runnable = runnableNamed(dataOf(bar).language) as Runnable;
  const program = { runnable, source: originalOf(bar), input };
  const runs = new Runs(program, { locale: language, limits: LIMITS });
  runs.traceSettings = settings;
  addStyles();
  const status = island.querySelector(".trace-status") as HTMLElement;
  render(
    <Page.Provider value={{ language }}>
      <Status key={runs} runs={runs} />
    </Page.Provider>,
    status,
  );
  await runs.start("step");
  const { viewing } = runs;
  if (!viewing) return;

  viewing.timeline.keyFrame = keyFrame;
  viewing.player.go(island.querySelector<HTMLInputElement>("[type=range]")?.valueAsNumber);
  const view = (
    <Page.Provider value={{ language }}>
      <TraceFigure walker={viewing} title={title} />
    </Page.Provider>
  );
  await goLive(island, view, presses);
}
