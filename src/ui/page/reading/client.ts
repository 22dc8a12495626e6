// Large inputs are read by a worker of their own, so that typing never waits for a slow solver.
import type { Change, Reading } from "../../input/change.ts";
import type { FolderAddress } from "../folder.ts";
import { largeTexts } from "../worker-client.ts";
import { type Piece, piecesOf, withPiece } from "./pieces.ts";
import workerUrl from "./worker.ts?chunk-url";

/** The pieces of a change, then the folder to read it for, then `next` for each piece of the reading. */
export type Request = Piece | { folder: FolderAddress } | "next";
/** A piece of the reading, or nothing at its end. */
export type Reply = { piece?: Piece } | { error: string };

let worker: Worker | undefined;
let latest: Change | undefined;
/** The request that has the worker. */
let running: Promise<unknown> = Promise.resolve();

function ask(to: Worker, request: Request): Promise<Piece | undefined> {
  return new Promise((resolve, reject) => {
    to.onmessage = ({ data }: MessageEvent<Reply>) =>
      "error" in data ? reject(new Error(data.error)) : resolve(data.piece);
    to.onerror = () => {
      to.terminate();
      worker = undefined;
      reject(new Error("The worker did not start."));
    };
    to.postMessage(request);
  });
}

/** Gives up, with nothing, as soon as there is a newer change. */
async function read(folder: FolderAddress, change: Change): Promise<Reading | undefined> {
  worker ??= new Worker(workerUrl, { type: "module" });
  for (const piece of piecesOf(change)) {
    if (change !== latest) return;
    await ask(worker, piece);
  }
  let reading: unknown;
  for (let piece = await ask(worker, { folder }); piece; piece = await ask(worker, "next")) {
    if (change !== latest) return;
    reading = withPiece(reading, piece);
  }
  const { input, text, error } = reading as Reading;
  if (input && !error) largeTexts.set(input, text);
  return reading as Reading;
}

export function readInWorker(folder: FolderAddress, change: Change): Promise<Reading> {
  latest = change;
  return new Promise((resolve, reject) => {
    running = running
      .then(() => read(folder, change))
      .then((reading) => reading && resolve(reading), reject);
  });
}
