// Runs Java on one input at a time, for the page's worker and for the terminal's process alike.
import { compile } from "../../../java/compile.ts";
import { guarded, Refusal } from "../../../java/refusal.ts";
import { type Compiled, runnerFor } from "../../../java/runtime/run.ts";
import { Ending, type Streams } from "../../../java/runtime/state.ts";
import { runTraced } from "../../../java/trace/run.ts";
import { type RunEnding, type SandboxJob, SMALL_INPUT } from "../../../runtime/sandbox/protocol.ts";
import { startRecording } from "../../../runtime/sandbox/tracing.ts";
import { type Send, Transcript } from "../../../runtime/sandbox/transcript.ts";
import { reasons } from "../../reasons.ts";
import { flushHint } from "../hints.ts";
import { uncaughtIn } from "../stack-trace.ts";
import { builtinReasons } from "./words.ts";

interface Program extends Compiled {
  run: ReturnType<typeof runnerFor>;
}

/** Gives what `work` gives, or else the ending for what the compiler refused. */
export function unlessRefused<T>(work: () => T): T | RunEnding {
  try {
    return guarded(work);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { status, reason, at } = error;
    return { status, reason, line: at?.line, column: at?.column };
  }
}

export function programOf(source: string): Program {
  const compiled = compile(source);
  return { ...compiled, run: runnerFor(compiled) };
}

function crashOf(exitCode: number, stderr: string, fileName: string, input: string): RunEnding {
  const status = "runtime-error";
  const uncaught = exitCode === 1 && uncaughtIn(stderr, fileName);
  if (!uncaught) return { status, error: `System.exit(${exitCode})`, reason: reasons.exitCode };
  const ending = { status, error: uncaught.message, line: uncaught.line } as const;
  if (ending.error.startsWith("java.lang.OutOfMemoryError")) {
    return { ...ending, reason: reasons.memory };
  }
  if (!ending.error.startsWith("java.lang.StackOverflowError")) return ending;
  return input.length <= SMALL_INPUT
    ? { ...ending, reason: reasons.endless }
    : { ...ending, status: "unsupported", reason: builtinReasons.deep };
}

function execute(
  program: Program,
  job: SandboxJob,
  transcript: Transcript,
  onRetry: () => void,
): RunEnding {
  const { source, input, traceMs } = job;
  const unread = [new TextEncoder().encode(input)];
  let hasPrinted = false;
  /** The report of an uncaught exception is the last write. */
  let lastError = "";
  const streams: Streams = {
    read: () => unread.pop() ?? new Uint8Array(),
    write(stream, text) {
      if (stream === "stderr") {
        lastError = text;
        return;
      }
      hasPrinted = true;
      transcript.print(text);
      if (transcript.isOver) throw new Ending({ exitCode: 1 });
    },
  };
  const exitCode =
    traceMs === undefined
      ? program.run(streams, onRetry)
      : runTraced(program, streams, (inspector, sites) =>
          startRecording(job, transcript, inspector, sites),
        );
  if (exitCode !== 0) return crashOf(exitCode, lastError, program.fileName, input);
  return { status: "finished", hint: hasPrinted ? undefined : flushHint(source) };
}

/** A judge takes turns between the reader's program, the reference and its mistakes. */
const MOST_KEPT = 16;
/** By source, the one used longest ago first. */
const compiled = new Map<string, Program | RunEnding>();

/** Compiles the source unless a recent job had the same, and runs it. The compiler must be loaded. */
export function runJob(job: SandboxJob, send: Send): void {
  const { source } = job;
  const program = compiled.get(source) ?? unlessRefused(() => programOf(source));
  compiled.delete(source);
  compiled.set(source, program);
  for (const old of [...compiled.keys()].slice(0, -MOST_KEPT)) compiled.delete(old);
  const transcript = new Transcript(send);
  const onRetry = (): void => send({ kind: "slowed", reason: builtinReasons.slowed });
  const ending =
    "status" in program ? program : unlessRefused(() => execute(program, job, transcript, onRetry));
  transcript.end(ending);
  // A new worker gives the memory back at once.
  send({ kind: "idle", spent: ending.reason === reasons.memory });
}
