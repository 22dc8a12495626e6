import { createInterface } from "node:readline";
import { localized } from "../../core/messages.ts";
import { startClock } from "../../runtime/native/clock.ts";
import { scratchFolder, startGroup } from "../../runtime/native/leftovers.ts";
import { toolEnvironment } from "../../runtime/native/process-lane.ts";
import { type Lane, type ProcessResult, ToolchainError } from "../../runtime/native/toolchain.ts";

const decode = (base64 = ""): string => Buffer.from(base64, "base64").toString();

/** One JVM that runs `PuriBatch`. It takes inputs until one of them ends it. */
function startJvm(command: readonly string[]): Lane & { isOver(): boolean } {
  const folder = scratchFolder();
  const place = { cwd: folder.path, env: toolEnvironment(folder.path) };
  const { child, end } = startGroup(command, { ...place, stdio: "pipe" });
  let isOver = false;
  /** What to report if the JVM ends. */
  let last: ProcessResult = { status: "crashed", stdout: "", stderr: "" };
  let hasExited = false;
  let settle: (run: ProcessResult) => void = () => {};
  const started = Promise.withResolvers<void>();

  if (child.stdout) {
    createInterface({ input: child.stdout }).on("line", (line) => {
      const [tag, ending = "", stdout, stderr] = line.split(" ");
      const [status, code = 1] = ending.split(":");
      if (tag === "@ready") started.resolve();
      if (tag !== "@run" || last.status === "timed-out") return;
      const texts = { stdout: decode(stdout), stderr: decode(stderr) };
      hasExited = status === "exited";
      if (status === "finished") settle({ status, ...texts });
      else if (status === "crashed") settle({ status, ...texts, exit: Number(code) });
      else last = { status: hasExited ? "crashed" : "flooded", ...texts };
    });
  }
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    last.stderr += text;
  });
  // A JVM that ends early leaves its input unread; "close" deals with that.
  child.stdin?.on("error", () => {});
  child.on("error", started.reject).on("close", (code, killer) => {
    isOver = true;
    folder.remove();
    started.reject(
      new ToolchainError(
        localized({
          en: `Java did not start. ${last.stderr}`,
          ko: `Java를 시작하지 못했습니다. ${last.stderr}`,
        }),
      ),
    );
    if (hasExited && code === 0) last.status = "finished";
    settle(last.status === "crashed" ? { ...last, exit: killer ?? code ?? 1 } : last);
  });

  return {
    isOver: () => isOver,
    close() {
      end();
      folder.remove();
    },
    async run(input, { timeoutMs, outputBytes }, signal) {
      let stopClock = (): void => {};
      signal?.addEventListener("abort", end);
      try {
        await started.promise;
        stopClock = startClock(child.pid ?? -1, timeoutMs, () => {
          last.status = "timed-out";
          end();
        });
        return await new Promise<ProcessResult>((resolve) => {
          settle = resolve;
          child.stdin?.write(`${outputBytes} ${Buffer.from(input).toString("base64")}\n`);
        });
      } finally {
        stopClock();
        signal?.removeEventListener("abort", end);
        signal?.throwIfAborted();
      }
    },
  };
}

/** Keeps a JVM between runs, and starts another when a run has ended it. */
export function jvmLane(command: readonly string[]): Lane {
  let jvm: ReturnType<typeof startJvm> | undefined;
  return {
    close: () => jvm?.close(),
    async run(input, limits, signal) {
      signal?.throwIfAborted();
      if (!jvm || jvm.isOver()) jvm = startJvm(command);
      return jvm.run(input, limits, signal);
    },
  };
}
