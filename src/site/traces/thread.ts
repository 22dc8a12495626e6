// A page's code is bundled, and a bundled copy of `languages/thread.ts` could not find the workers'
// sources. So the integration, which Node loads from its own files, lends that module to the pages.
import type { runJobInThread } from "../../languages/thread.ts";

declare global {
  var puriRunInThread: typeof runJobInThread;
}

export function lendToPages(run: typeof runJobInThread): void {
  globalThis.puriRunInThread = run;
}

export const runAtBuild: typeof runJobInThread = (job) => puriRunInThread(job);
