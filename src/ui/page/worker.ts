import type { Fields } from "../../core/format.ts";
import { parseOrThrow } from "../../core/parse.ts";
import { loadDrawings, loadSolver } from "../../problems/loader.ts";
import { buffersIn } from "./buffers.ts";
import { openFolder } from "./folder.ts";
import type { Job, Reply } from "./worker-client.ts";

/** The answer and each figure ask about the same text in turn. */
let last: { text: string; input: Fields } | undefined;

async function work({ input: given, figure, options = {}, ...job }: Job): Promise<unknown> {
  const folder = await openFolder(job.folder);
  const { problem, solve } = await loadSolver(folder);
  if (typeof given === "string" && given !== last?.text)
    last = { text: given, input: parseOrThrow(problem.format, given) };
  const input = (typeof given === "string" ? last?.input : given) as Fields;
  if (figure === undefined) return solve?.(input);
  const { figures } = await loadDrawings(folder);
  return figures[figure].prepare?.({ input, options });
}

self.onmessage = async ({ data }: MessageEvent<Job>) => {
  const reply = (message: Reply): void =>
    self.postMessage(message, { transfer: buffersIn(message) });
  try {
    // A copy, since a transfer would empty any array that the solver goes on using.
    reply({ result: structuredClone(await work(data)) });
  } catch (error) {
    reply({ error: String(error) });
  }
};
