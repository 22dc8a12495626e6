import type { Drawings } from "../../core/solver.ts";
import { FigureModel } from "../figure/model.ts";
import { regionsIn } from "../listing/Lines.tsx";
import { CodeLibrary } from "../listing/library.ts";
import { keep, TAB_KEY } from "../storage.ts";
import { type IslandData, islandView } from "./island.tsx";
import { lateView } from "./late-view.tsx";
import { pacingFor } from "./pacing.ts";
import type { Session } from "./session.ts";
import { nextTask, takeOver } from "./take-over.ts";
import { followValues } from "./values.ts";
import { isEmpty } from "./work.ts";

/** Hydrates the figures and the listings, and keeps the numbers in the prose current. */
export async function startLate(
  islands: [HTMLElement, IslandData][],
  page: IslandData,
  session: Session,
  { figures, values }: Drawings,
): Promise<void> {
  const { input } = session;
  const code = new CodeLibrary(page.code.url, page.code.languages, page.code.opening);
  const preferred = keep(TAB_KEY, (extension) => code.choose(extension));
  followValues(input, values, page.language);
  // Each island gets a task of its own, so that the page stays responsive.
  for (const [element, data] of islands) {
    await nextTask();
    for (const [language, regions] of regionsIn(element)) code.add(language, regions);
    const makeModel = (name: string): FigureModel =>
      new FigureModel(figures[name], input, pacingFor(page, name, element));
    const view = islandView(data, session, (island) =>
      lateView(island, { session, code, makeModel }),
    );
    const followsInput = data.kind === "figure" && !figures[data.name].source;
    const isChanged = data.kind === "figure" && !isEmpty(session.stateOf(data.name));
    await takeOver(element, view, isChanged || (followsInput && input.state !== input.opening));
  }
  code.choose(code.chosen?.extension ?? session.code ?? preferred.value);
  // The tab is part of a link, both ways.
  const share = (): void => session.showCode(code.chosen?.extension);
  share();
  code.watch(share);
  session.watch(() => session.code !== code.chosen?.extension && code.choose(session.code));
}
