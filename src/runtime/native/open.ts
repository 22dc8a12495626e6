import { availableParallelism } from "node:os";
import { localized } from "../../core/messages.ts";
import {
  type ClosableRunner,
  type Fault,
  type Hint,
  OUTPUT_LIMIT,
  type Outcome,
} from "../runner.ts";
import { compileInto } from "./compile.ts";
import { describeExit, describeSignal } from "./exit.ts";
import { isWindows, scratchFolder } from "./leftovers.ts";
import { processLane, withDeepStack } from "./process-lane.ts";
import { lineAfter, type SourceText } from "./source.ts";
import {
  CompileError,
  type Lane,
  MissingToolchain,
  type ProcessResult,
  type Toolchain,
} from "./toolchain.ts";

const STATUS: Record<ProcessResult["status"], Outcome["status"]> = {
  finished: "finished",
  crashed: "runtime-error",
  "timed-out": "time-limit",
  flooded: "output-limit",
};
const STDERR_LINES = 8;
/** A shell's exit codes for a command that it cannot find or start. */
const NOT_STARTED = [126, 127];

/** For a crash that no toolchain explains: the last lines of its stderr, and its exit status. */
function plainFault({ stderr, exit }: ProcessResult): Fault {
  const how = typeof exit === "string" ? describeSignal(exit) : describeExit(exit);
  const said = stderr.trimEnd().split("\n").slice(-STDERR_LINES).join("\n");
  return { message: `${said}\n${how}`.trim() };
}

/** Gives each run a free lane, and opens one when there is none. */
function overLanes(
  open: () => Lane,
  explain: (run: ProcessResult) => Fault | undefined,
  hintFrom?: (run: ProcessResult) => Hint | undefined,
): ClosableRunner {
  const all: Lane[] = [];
  const free: Lane[] = [];
  return {
    concurrency: availableParallelism(),
    close() {
      for (const lane of all) lane.close();
    },
    async run(input, timeoutMs, signal) {
      const lane = free.pop() ?? all[all.push(open()) - 1];
      const began = performance.now();
      const run = await lane.run(input, { timeoutMs, outputBytes: OUTPUT_LIMIT }, signal);
      free.push(lane);
      // On a busy machine a run may go past its limit, and still count.
      const ms = Math.min(timeoutMs, performance.now() - began);
      const hint = hintFrom?.(run);
      const outcome = { status: STATUS[run.status], output: run.stdout, ms, ...(hint && { hint }) };
      return run.status === "crashed"
        ? { ...outcome, fault: explain(run) ?? plainFault(run) }
        : outcome;
    },
  };
}

/** Runs a shell command. If it does not exist, `run` throws a `MissingToolchain`. */
export function commandRunner(command: string): ClosableRunner {
  const options = { cwd: process.cwd(), env: { PYTHONDONTWRITEBYTECODE: "1" } };
  const open = (): Lane =>
    isWindows
      ? processLane([command], { ...options, shell: true })
      : processLane(withDeepStack(["/bin/sh", "-c", command]), options);
  return overLanes(open, ({ exit, stderr }) => {
    const isMissing = isWindows
      ? /is not recognized|내부 또는 외부 명령/.test(stderr)
      : NOT_STARTED.includes(Number(exit)) && stderr !== "";
    if (isMissing)
      throw new MissingToolchain(
        localized({
          en: `The command did not start. ${stderr.trim()}`,
          ko: `명령을 시작하지 못했습니다. ${stderr.trim()}`,
        }),
      );
    return undefined;
  });
}

/**
 * Compiles a program once, outside the cache. `close` ends every process and removes every file.
 * A missing or broken compiler throws a `ToolchainError`. A compile error is the outcome of every run.
 */
export async function programRunner(
  toolchain: Toolchain,
  source: SourceText,
): Promise<ClosableRunner> {
  const { path } = source;
  const out = scratchFolder();
  try {
    await compileInto(toolchain, source, out.path);
  } catch (error) {
    out.remove();
    if (!(error instanceof CompileError)) throw error;
    const { message } = error;
    const errors = message.split("\n").filter((line) => /error:/i.test(line));
    const line = lineAfter(errors.join("\n"), `${path}:`) ?? lineAfter(message, `${path}:`);
    const outcome: Outcome = { status: "compile-error", output: "", fault: { message, line } };
    return { concurrency: 1, run: async () => outcome, close() {} };
  }
  const runner = overLanes(
    () => toolchain.open(path, out.path, []),
    ({ stderr }) => toolchain.explain?.(stderr, path),
    (run) => toolchain.hint?.(run, source),
  );
  return {
    ...runner,
    close() {
      runner.close();
      out.remove();
    },
  };
}
