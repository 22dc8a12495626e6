import { hydrate } from "preact";
import { regionsIn } from "../listing/Lines.tsx";
import { CodeLibrary } from "../listing/library.ts";
import { TAB_KEY } from "../listing/Tabs.tsx";
import { loadSolver } from "../solvers.ts";
import { recall } from "../storage.ts";
import { words } from "../words.ts";
import { followAddress } from "./address.ts";
import { type IslandData, islandView } from "./island.tsx";
import { showNotice } from "./notice.ts";
import { pacingFor } from "./pacing.ts";
import { Session } from "./session.ts";
import { followValues } from "./values.ts";

/** Remembers the buttons pressed before the islands are live, and returns a way to replay them. */
function holdEarlyClicks(): () => void {
  const pressed: HTMLElement[] = [];
  const hold = (event: Event): void => {
    const button = (event.target as Element).closest<HTMLElement>("[data-island] button");
    if (!button) return;
    event.stopPropagation();
    pressed.push(button);
  };
  addEventListener("click", hold, true);
  return async () => {
    removeEventListener("click", hold, true);
    for (const button of pressed) {
      button.click();
      await nextTask();
    }
  };
}

function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

async function takeOver(islands: Map<HTMLElement, IslandData>, first: IslandData): Promise<void> {
  const elements = [...islands.keys()];
  const solver = await loadSolver(first.solver);
  const code = new CodeLibrary(first.code.url, first.code.languages);
  const session = new Session(solver, code, (name) => {
    const element = elements.find((element) => element.dataset.figure === name);
    return pacingFor(solver.slug, name, element ?? document.body);
  });
  // One task an island, so that none is long. Nothing changes until all are live.
  for (const [element, data] of islands) {
    for (const [language, regions] of regionsIn(element)) code.add(language, regions);
    if (data.kind === "figure") session.figure(data.name);
    await nextTask();
  }
  const typed = new Map<HTMLTextAreaElement, string>();
  for (const [element, data] of islands) {
    for (const box of element.querySelectorAll("textarea")) {
      if (box.value !== box.defaultValue) typed.set(box, box.value);
    }
    hydrate(islandView(data, session), element);
  }
  followValues(session, first.language);
  code.choose(recall(TAB_KEY));
  await followAddress(session, first.language);
  for (const [box, text] of typed) {
    box.value = text;
    box.dispatchEvent(new Event("input"));
  }
  for (const element of elements) element.dataset.live = "";
}

/** Brings the page's islands to life. They all belong to one problem. */
export async function startIslands(): Promise<void> {
  const islands = new Map(
    [...document.querySelectorAll<HTMLElement>("[data-island]")].map((element) => [
      element,
      JSON.parse(element.dataset.island ?? "") as IslandData,
    ]),
  );
  const [first] = islands.values();
  if (!first) return;
  const replay = holdEarlyClicks();
  try {
    await takeOver(islands, first);
  } catch (error) {
    showNotice(words.notLoaded, first.language);
    console.error(error);
  }
  replay();
}
