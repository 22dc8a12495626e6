import { loadDrawings } from "../solvers.ts";
import type { Job, Reply } from "./worker-client.ts";

self.onmessage = async ({ data: { solver, figure, setting } }: MessageEvent<Job>) => {
  const reply = (message: Reply): void => self.postMessage(message);
  try {
    const { figures } = await loadDrawings(solver);
    reply({ result: figures[figure].prepare?.(setting) });
  } catch (error) {
    reply({ error: String(error) });
  }
};
