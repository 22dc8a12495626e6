import { decodeLink } from "../../core/link.ts";
import { say } from "../../core/text.ts";
import { loadDrawings, loadSolver } from "../../problems/loader.ts";
import { words } from "../words.ts";
import { followAddress } from "./address.ts";
import { openFolder } from "./folder.ts";
import { type IslandData, islandView } from "./island.tsx";
import { Keeper } from "./keeper.ts";
import { showNotice } from "./notice.ts";
import { Session } from "./session.ts";
import { holdEarlyClicks, nextTask, takeOver } from "./take-over.ts";
import { solveInWorker } from "./worker-client.ts";

const ACTIVITY_EVENTS = [
  "scroll",
  "pointermove",
  "pointerdown",
  "focusin",
  "input",
  "click",
  "hashchange",
];

/** Resolves when one of these is in view, a link asks for them, or the reader first does anything. */
function whenWanted(elements: HTMLElement[]): Promise<unknown> {
  return new Promise((resolve) => {
    if (decodeLink(location.hash)) resolve(undefined);
    const onActivity = ({ target }: Event): void => {
      // A reader who uses the search or the header is probably leaving the page.
      if (target instanceof Element && target.closest("dialog, body > header")) return;
      for (const type of ACTIVITY_EVENTS) removeEventListener(type, onActivity, true);
      resolve(undefined);
    };
    for (const type of ACTIVITY_EVENTS) addEventListener(type, onActivity, true);
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) resolve(observer.disconnect());
    });
    for (const element of elements) observer.observe(element);
  });
}

async function start(islands: [HTMLElement, IslandData][], page: IslandData): Promise<void> {
  const late = islands.filter(([, data]) => data.kind !== "playground");
  const folder = openFolder(page);
  const lateCode = whenWanted(late.map(([element]) => element)).then(() =>
    Promise.all([import("./start-late.ts"), folder.then(loadDrawings)]),
  );
  const opening = folder.then(loadSolver).then((solver) => {
    const session = new Session(solver, (input) => solveInWorker(page, input));
    session.input.elsewhere = async (change) =>
      (await import("./reading/client.ts")).readInWorker(page, change);
    return session;
  });
  addEventListener("puri:session", ({ detail }) => detail(opening));
  const session: Session = await opening;
  const figures = late.flatMap(([, data]) => (data.kind === "figure" ? data.name : []));
  const keeper = new Keeper(session, document.body.dataset.page ?? "", figures);
  const { input } = session;
  const startOver = document.querySelector<HTMLButtonElement>(".start-over");
  if (startOver) {
    startOver.onclick = () => session.startOver();
    session.watch(() => {
      startOver.disabled = !session.isChanged;
    });
  }
  // Loading the solver, reading the stored work and hydrating would together be one long task.
  await nextTask();
  await followAddress(session, keeper, page.language, async () => {
    for (const [element, data] of islands) {
      if (data.kind !== "playground") continue;
      await nextTask();
      // Solved in a task of its own. Hydration reuses the answer.
      session.answers.to(input.state.input);
      await nextTask();
      await takeOver(element, islandView(data, session), input.state !== input.opening);
    }
    const [{ startLate }, drawings] = await lateCode;
    await startLate(late, page, session, drawings);
  });
}

/** Hydrates the page's islands: the note's input at once, the rest when wanted. */
export async function startIslands(): Promise<void> {
  const islands = [...document.querySelectorAll<HTMLElement>("[data-island]")].map(
    (element): [HTMLElement, IslandData] => [element, JSON.parse(element.dataset.island ?? "")],
  );
  // A page's islands all belong to one problem.
  const page = islands[0]?.[1];
  if (!page) return;
  holdEarlyClicks();
  try {
    await start(islands, page);
  } catch (error) {
    showNotice(say(words.notLoaded, page.language));
    console.error(error);
  }
}
