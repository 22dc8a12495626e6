import { parseOrThrow } from "../../core/parse.ts";
import { loadDrawings, loadSolver } from "../../problems/loader.ts";
import { openFolder } from "./folder.ts";
import type { Job, Reply } from "./worker-client.ts";

async function work(job: Job): Promise<unknown> {
  const folder = await openFolder(job.folder);
  if ("input" in job) {
    const { input } = job;
    const { problem, solve } = await loadSolver(folder);
    return solve?.(typeof input === "string" ? parseOrThrow(problem.format, input) : input);
  }
  const { figures } = await loadDrawings(folder);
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
