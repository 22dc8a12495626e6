import { bundled } from "../../problems/bundled.ts";
import { loadDrawings, loadSolver } from "../../problems/loader.ts";
import type { Job, Reply } from "./worker-client.ts";

async function work(job: Job): Promise<unknown> {
  if ("input" in job) return (await loadSolver(bundled(job.solver))).solve?.(job.input);
  const { figures } = await loadDrawings(bundled(job.solver));
  return figures[job.figure].prepare?.(job.setting);
}

self.onmessage = async ({ data }: MessageEvent<Job>) => {
  const reply = (message: Reply): void => self.postMessage(message);
  try {
    reply({ result: await work(data) });
  } catch (error) {
    reply({ error: String(error) });
  }
};
