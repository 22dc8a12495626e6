import site from "virtual:puri/site";
import { renderToString } from "preact-render-to-string";
import { FigureModel } from "../../ui/figure/model.ts";
import { CodeLibrary } from "../../ui/listing/library.ts";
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
  const regions = await Promise.all(programs.map((each) => regionsOf(solver.slug, each.language)));
  const languages = programs.map(({ language: { id, name, listing }, file }) => ({
    id,
    name,
    program: file,
    extension: listing.extension,
  }));
  const url = codeUrl(solver.slug);
  const code = new CodeLibrary(url, languages, site.codeLanguage);
  for (const [index, { id }] of languages.entries()) code.add(id, regions[index] ?? {});

  const session = new Session(solver);
  const makeModel = (name: string): FigureModel =>
    new FigureModel(solver.figures[name], session.input);
  let listed: readonly string[] = island.kind === "listing" ? island.regions : [];
  if (island.kind === "figure") {
    checkName(note, "figure", island.name, Object.keys(solver.figures));
    listed = session.figure(island.name, () => makeModel(island.name)).shown.timeline.listing ?? [];
  }
  for (const name of listed) checkName(note, "region", name, Object.keys(regions[0] ?? {}));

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
