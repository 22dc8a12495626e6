import type { OptionValues } from "../../core/figure.ts";
import type { Fields } from "../../core/format.ts";
import type { Answer } from "../../core/problem.ts";
import type { FolderAddress } from "./folder.ts";
import workerUrl from "./worker.ts?chunk-url";

/** Finds the answer to an input or its text, or with `figure` prepares that figure. */
export interface Job {
  folder: FolderAddress;
  input: Fields | string;
  figure?: string;
  options?: OptionValues;
}

/** The texts of large inputs. A string is handed over at once, and a million values are not. */
export const largeTexts = new WeakMap<Fields, string>();

export type Reply = { result: unknown } | { error: string };

interface Queued {
  job: Job;
  settle(reply: Reply): void;
}

/** At most one job waits for the answer and one for each figure: a newer one takes its place. */
const queue = new Map<string, Queued>();
/** The key of the answer, which goes first. */
const ANSWER = "";
let running: Queued | undefined;
let worker: Worker | undefined;

function finish(reply: Reply): void {
  running?.settle(reply);
  running = undefined;
  startNext();
}

function startNext(): void {
  const [first] = queue.keys();
  const next = queue.has(ANSWER) ? ANSWER : first;
  if (running || next === undefined) return;
  running = queue.get(next) as Queued;
  queue.delete(next);
  if (!worker) {
    worker = new Worker(workerUrl, { type: "module" });
    worker.onmessage = ({ data }) => finish(data);
    worker.onerror = ({ message }) => {
      worker?.terminate();
      worker = undefined;
      finish({ error: message });
    };
  }
  worker.postMessage(running.job);
}

export function inWorker(job: Job): Promise<unknown> {
  const input = largeTexts.get(job.input as Fields) ?? job.input;
  return new Promise((resolve, reject) => {
    const settle = (reply: Reply): void =>
      "error" in reply ? reject(new Error(reply.error)) : resolve(reply.result);
    queue.set(job.figure ?? ANSWER, { job: { ...job, input }, settle });
    startNext();
  });
}

export function solveInWorker(folder: FolderAddress, input: Fields): Promise<Answer> {
  return inWorker({ folder, input }) as Promise<Answer>;
}
