import type { JSX } from "preact";
import type { Language } from "../../core/text.ts";
import type { LanguageId } from "../../languages/registry.ts";
import { Page } from "../context.ts";
import { Playground } from "../input/Playground.tsx";
import type { ListingTab } from "../listing/library.ts";
import type { FolderAddress } from "./folder.ts";
import type { Session } from "./session.ts";

/** The islands whose code is fetched only once the reader comes near them. */
export type LateIsland =
  | { kind: "figure"; name: string }
  | { kind: "listing"; regions: string[]; id: string }
  | { kind: "program" };

/** `answer` is what a reference program printed at build, for the opening input. */
export type Island = { kind: "playground"; answer?: string } | LateIsland;

/** What the build writes in `data-island`, and the browser reads back. */
export type IslandData = Island &
  FolderAddress & {
    language: Language;
    code: { url: string; languages: ListingTab[]; opening?: LanguageId };
  };

/** The same tree is drawn to a string at build and taken over in the browser. */
export function islandView(
  data: IslandData,
  session: Session,
  lateView?: (island: LateIsland) => JSX.Element,
): JSX.Element {
  if ("answer" in data)
    session.answers.solved ??= { input: session.input.opening.input, text: data.answer as string };
  const page = { language: data.language, marks: session.solver.problem.marks };
  return (
    <Page.Provider value={page}>
      {data.kind === "playground" ? <Playground session={session} /> : lateView?.(data)}
    </Page.Provider>
  );
}
