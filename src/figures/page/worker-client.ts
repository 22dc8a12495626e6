import type { Setting } from "../player/model.ts";
import workerUrl from "./worker.ts?chunk-url";

export interface Job {
  solver: string;
  figure: string;
  setting: Setting;
}

export type Reply = { result: unknown } | { error: string };

interface Queued {
  job: Job;
  settle(reply: Reply): void;
}

/** At most one job waits for each figure: a newer one takes its place. */
const queue = new Map<string, Queued>();
let running: Queued | undefined;
let worker: Worker | undefined;

function finish(reply: Reply): void {
  running?.settle(reply);
  running = undefined;
  startNext();
}

function startNext(): void {
  const [next] = queue;
  if (running || !next) return;
  queue.delete(next[0]);
  running = next[1];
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

export function prepareInWorker(job: Job): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const settle = (reply: Reply): void =>
      "error" in reply ? reject(new Error(reply.error)) : resolve(reply.result);
    queue.set(`${job.solver}/${job.figure}`, { job, settle });
    startNext();
  });
}
