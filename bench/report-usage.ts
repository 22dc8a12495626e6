// Preloaded into a build. The figures cover all of its threads, native ones too.
import { writeSync } from "node:fs";
import { isMainThread } from "node:worker_threads";

if (isMainThread) {
  process.on("exit", () => writeSync(2, `\nUsage: ${JSON.stringify(process.resourceUsage())}\n`));
}
