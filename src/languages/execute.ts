import type { Outcome } from "../runtime/runner.ts";
import type { runJobInThread } from "./thread.ts";

/** The threads bring a bundler, so a command loads them only once it has a program to run. */
export async function executeInThread(job: Parameters<typeof runJobInThread>[0]): Promise<Outcome> {
  const threads = await import("./thread.ts");
  return (await threads.runJobInThread(job)).outcome;
}
