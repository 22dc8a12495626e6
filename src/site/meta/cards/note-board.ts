import { bundled } from "../../../problems/bundled.ts";
import { loadProblem } from "../../../problems/loader.ts";
import { listedTextOf, type Note } from "../../notes.ts";
import { type Board, boardOf, boardOfFrame } from "./board.ts";
import { ornament } from "./ornament.ts";

/** A note's picture: a frame that it chose, its input, its first traced figure, or an ornament. */
export async function boardFor({ solver, slug, entry }: Note): Promise<Board> {
  const problem = solver && (await loadProblem(bundled(solver)));
  const { figures = [] } = await listedTextOf(entry);
  const drawn = figures.filter((figure) => "frame" in figure);
  const boards = (some: typeof drawn): (Board | undefined)[] =>
    some.map(({ frame }) => boardOfFrame(frame));
  const chosen = boards(drawn.filter(({ isCard }) => isCard));
  return [...chosen, problem && boardOf(problem), ...boards(drawn)].find(Boolean) || ornament(slug);
}
