import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { wrap } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { colour } from "../code/highlight.ts";

let tokenize: typeof puriTokenize | undefined;

function startThread(): typeof puriTokenize {
  const worker = new Worker(new URL("highlighter-worker.js", import.meta.url), { execArgv: [] });
  const remote = wrap<typeof puriTokenize>(nodeEndpoint(worker));
  worker.unref();
  return remote;
}

/**
 * Moves highlighting to a thread. TypeScript's grammar takes a second to compile, so the thread
 * begins on one of the site's solvers while the server starts, unless that one is in the cache.
 */
export function highlightInThread(root: string): void {
  globalThis.puriTokenize = (text, grammar) => {
    tokenize ??= startThread();
    return tokenize(text, grammar);
  };
  const [solver] = globSync("solvers/*/solve.ts", { cwd: root });
  if (solver) void colour(readFileSync(join(root, solver), "utf8"), "typescript");
}
