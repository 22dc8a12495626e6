import { loadSolver } from "../../../problems/loader.ts";
import { type Change, readChange } from "../../input/change.ts";
import { openFolder } from "../folder.ts";
import type { Reply, Request } from "./client.ts";
import { type Piece, piecesOf, withPiece } from "./pieces.ts";

let change: unknown;
let reading: Iterator<Piece, undefined> | undefined;

async function answer(request: Request): Promise<Piece | undefined> {
  if (request === "next") return reading?.next().value;
  if ("path" in request) {
    change = withPiece(change, request);
    return undefined;
  }
  const { problem } = await loadSolver(await openFolder(request.folder));
  reading = piecesOf(readChange(problem, change as Change));
  return answer("next");
}

self.onmessage = async ({ data }: MessageEvent<Request>) => {
  const reply = (message: Reply): void => self.postMessage(message);
  try {
    reply({ piece: await answer(data) });
  } catch (error) {
    reply({ error: String(error) });
  }
};
