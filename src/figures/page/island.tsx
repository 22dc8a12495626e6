import type { JSX } from "preact";
import type { CodeLanguage } from "../../core/listing.ts";
import type { Language } from "../../core/text.ts";
import { Page } from "../context.ts";
import { Playground } from "../input/Playground.tsx";
import { Listing } from "../listing/Listing.tsx";
import { Program } from "../listing/Program.tsx";
import { Figure } from "../player/Figure.tsx";
import type { Session } from "./session.ts";

export type Island =
  | { kind: "playground" }
  | { kind: "figure"; name: string }
  | { kind: "listing"; regions: string[]; id: string }
  | { kind: "program" };

/** What the build writes in `data-island`, and the browser reads back. */
export type IslandData = Island & {
  solver: string;
  language: Language;
  code: { url: string; languages: CodeLanguage[] };
};

function body(island: Island, session: Session): JSX.Element {
  switch (island.kind) {
    case "playground":
      return <Playground session={session} />;
    case "figure":
      return <Figure session={session} name={island.name} />;
    case "listing":
      return (
        <div class="panel excerpt">
          <Listing code={session.code} regions={island.regions} id={island.id} />
        </div>
      );
    case "program":
      return <Program code={session.code} />;
  }
}

/** The same tree is drawn to a string at build and taken over in the browser. */
export function islandView(data: IslandData, session: Session): JSX.Element {
  const page = { language: data.language, marks: session.solver.problem.marks };
  return <Page.Provider value={page}>{body(data, session)}</Page.Provider>;
}
