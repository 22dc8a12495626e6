import tabs from "virtual:puri/listing-tabs";
import site from "virtual:puri/site";
import { renderToString } from "preact-render-to-string";
import { listedLanguages } from "../../languages/registry.ts";
import { FigureModel } from "../../ui/figure/model.ts";
import { CodeLibrary } from "../../ui/listing/library.ts";
import { type Island, type IslandData, islandView } from "../../ui/page/island.tsx";
import { lateView } from "../../ui/page/late-view.tsx";
import { Session } from "../../ui/page/session.ts";
import "../../ui/scenes/all-views.ts";
import "../../ui/input/editors/all.ts";
import { regionsOf } from "../code/regions.ts";
import { codeUrl } from "../urls.ts";
import { checkName, type NoteContext } from "./note.ts";

/** Draws an island's first frame, and gives the data that the browser needs to take it over. */
export async function renderIsland(
  island: Island,
  note: NoteContext,
): Promise<{ html: string; data: IslandData }> {
  const { solver, language } = note;
  const regions = await Promise.all(listedLanguages.map((each) => regionsOf(solver.slug, each)));
  const languages = tabs.filter((_, index) => regions[index]);
  const url = codeUrl(solver.slug);
  const code = new CodeLibrary(url, languages, site.codeLanguage);
  for (const [index, { id }] of tabs.entries()) code.add(id, regions[index] ?? {});

  const session = new Session(solver);
  const makeModel = (name: string): FigureModel =>
    new FigureModel(solver.figures[name], session.input);
  let listed: readonly string[] = island.kind === "listing" ? island.regions : [];
  if (island.kind === "figure") {
    checkName(note, "figure", island.name, Object.keys(solver.figures));
    listed = session.figure(island.name, () => makeModel(island.name)).shown.timeline.listing ?? [];
  }
  for (const name of listed) checkName(note, "region", name, Object.keys(regions[0] ?? {}));

  const ids = languages.map(({ id }) => id);
  const data = {
    ...island,
    solver: solver.slug,
    language,
    code: { url, languages: ids, opening: code.opening?.id },
  };
  const view = islandView(data, session, (late) => lateView(late, { session, code, makeModel }));
  return { html: renderToString(view), data };
}
