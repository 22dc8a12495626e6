import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { localized } from "../core/messages.ts";
import { startClock } from "../runtime/native/clock.ts";
import { atLatestOnExit, isWindows } from "../runtime/native/leftovers.ts";
import { withDeepStack } from "../runtime/native/process-lane.ts";
import type { CheckResult } from "./check.ts";
import { MESSAGES, type Message } from "./guard.ts";
import type { FolderJob } from "./solver-folder.ts";

const MEMORY_MB = 1536;
const KEPT_STDERR = 20_000;
const UNCHECKED = {
  en: "The rest of this folder was not checked.",
  ko: "이 폴더의 나머지는 검사하지 못했습니다.",
};

/** Checks a folder in another process, and ends it when one call into its code passes `limitMs`. */
export async function checkFolder(
  root: string,
  job: FolderJob,
  limitMs: number,
  report: (result: CheckResult) => void,
): Promise<void> {
  const flags = [...process.execArgv, `--max-old-space-size=${MEMORY_MB}`];
  const command = [process.execPath, ...flags, join(import.meta.dirname, "folder.ts")];
  const [program, ...args] = withDeepStack(command);
  const child = spawn(program, args, {
    // The clock reads the time of a process group.
    detached: !isWindows,
    cwd: root,
    stdio: ["pipe", "ignore", "pipe", "pipe"],
  });
  const state = {
    claim: localized({
      en: `solvers/${job.slug} loads`,
      ko: `solvers/${job.slug}: 불러올 수 있는지`,
    }),
    doing: "",
    isLate: false,
    isDone: false,
  };
  // Outside the author's code it can still end its compilers and remove their files.
  const end = atLatestOnExit(() => child.kill(state.doing ? "SIGKILL" : "SIGTERM"));
  let stderr = "";
  child.stderr?.on("data", (chunk) => {
    stderr = (stderr + chunk).slice(-KEPT_STDERR);
  });
  child.stdin?.on("error", () => {}).end(JSON.stringify(job));

  let stopClock = (): void => {};
  createInterface(child.stdio[MESSAGES] as Readable).on("line", (line) => {
    const message: Message = JSON.parse(line);
    if (message === "done") state.isDone = true;
    else if ("result" in message) report(message.result);
    else if ("claim" in message) state.claim = message.claim;
    else if (!state.isLate) {
      stopClock();
      state.doing = message.doing ?? "";
      if (!state.doing) return;
      stopClock = startClock(child.pid ?? -1, limitMs, () => {
        state.isLate = true;
        end();
      });
    }
  });
  const [code, signal] = await once(child, "close");
  stopClock();
  end();
  if (state.isDone) return;

  const loop = localized({
    en: "Look for a loop that never ends, or a search that never marks what it has seen.",
    ko: "끝나지 않는 반복문이나 방문 표시를 하지 않는 탐색이 있는지 살펴보세요.",
  });
  const ending = signal ?? `exit ${code}`;
  const cause = state.isLate
    ? localized({
        en: `It was still running after ${limitMs / 1000} s. ${loop}`,
        ko: `${limitMs / 1000}초가 지나도 끝나지 않았습니다. ${loop}`,
      })
    : /out of memory|invalid (array|table) (length|size)|invalid size/i.test(stderr)
      ? localized({ en: `It ran out of memory. ${loop}`, ko: `메모리가 바닥났습니다. ${loop}` })
      : `${localized({
          en: `It ended the process (${ending}). Remove any process.exit or stray promise: a solver returns its answer.`,
          ko: `코드가 프로세스를 끝냈습니다(${ending}). 솔버는 답을 반환해야 합니다. process.exit 호출이나 기다리지 않은 프로미스가 있다면 지우세요.`,
        })}\n${stderr.trim().slice(-600)}`;
  const detail = [state.doing, cause.trim(), localized(UNCHECKED)].filter(Boolean).join("\n");
  report({ status: "failed", name: state.claim, detail });
}
