import site from "virtual:puri/site";
import { renderToString } from "preact-render-to-string";
import { FigureModel } from "../../ui/figure/model.ts";
import { CodeLibrary } from "../../ui/listing/library.ts";
import { programTab } from "../../ui/listing/Program.tsx";
import { type Island, type IslandData, islandView } from "../../ui/page/island.tsx";
import { lateView } from "../../ui/page/late-view.tsx";
import { Session } from "../../ui/page/session.ts";
import "../../ui/scenes/all-views.ts";
import "../../ui/input/editors/all.ts";
import { programsOf, regionsOf } from "../code/regions.ts";
import { codeUrl, folderUrl } from "../urls.ts";
import { checkName, type NoteContext } from "./note.ts";

/** Draws an island's first frame, and gives the data that the browser needs to take it over. */
export async function renderIsland(
  island: Island,
  note: NoteContext,
): Promise<{ html: string; data: IslandData }> {
  const { solver, language } = note;
  const programs = await programsOf(solver.slug);
  const languages = programs.map(({ language: { id, name, listing }, file }) => ({
    id,
    name,
    program: file,
    extension: listing.extension,
  }));
  const url = codeUrl(solver.slug);
  const code = new CodeLibrary(url, languages, site.codeLanguage);
  // The page holds one of these. The others are fetched, so they need not be highlighted yet.
  const shown = [
    languages[0],
    code.opening,
    island.kind === "program" ? programTab(code) : undefined,
  ];
  for (const { language } of programs) {
    if (!shown.some((tab) => tab?.id === language.id)) continue;
    code.add(language.id, (await regionsOf(solver.slug, language)) ?? {});
  }
  const regions = programs[0] && (await regionsOf(solver.slug, programs[0].language));

  const session = new Session(solver);
  const makeModel = (name: string): FigureModel =>
    new FigureModel(solver.figures[name], session.input);
  let listed: readonly string[] = island.kind === "listing" ? island.regions : [];
  if (island.kind === "figure") {
    checkName(note, "figure", island.name, Object.keys(solver.figures));
    listed = session.figure(island.name, () => makeModel(island.name)).shown.timeline.listing ?? [];
  }
  for (const name of listed) checkName(note, "region", name, Object.keys(regions ?? {}));

  const data = {
    ...island,
    solver: solver.slug,
    url: folderUrl(solver.slug),
    language,
    code: { url, languages, opening: code.opening?.id },
  };
  const view = islandView(data, session, (late) => lateView(late, { session, code, makeModel }));
  return { html: renderToString(view), data };
}
