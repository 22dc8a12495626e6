import { globSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { wrap } from "comlink";
import nodeEndpoint from "comlink/dist/umd/node-adapter.js";
import { colour } from "../code/highlight.ts";

const COMMONEST = { "solvers/*/solve.ts": "typescript", "solvers/*/Main.java": "java" };

let tokenize: typeof puriTokenize | undefined;

function startThread(): typeof puriTokenize {
  const worker = new Worker(new URL("highlighter-worker.js", import.meta.url), { execArgv: [] });
  const remote = wrap<typeof puriTokenize>(nodeEndpoint(worker));
  worker.unref();
  return remote;
}

/**
 * Moves highlighting to a thread. A grammar takes up to a second to compile, so the thread begins on
 * the site's own programs while the server starts, unless they are in the cache.
 */
export function highlightInThread(root: string): void {
  globalThis.puriTokenize = (text, grammar) => {
    tokenize ??= startThread();
    return tokenize(text, grammar);
  };
  for (const [pattern, grammar] of Object.entries(COMMONEST)) {
    const [file] = globSync(pattern, { cwd: root });
    if (file) void colour(readFileSync(join(root, file), "utf8"), grammar);
  }
}
