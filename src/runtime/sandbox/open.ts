import type { Language } from "../../core/text.ts";
import { EVENT_WIDTH, type Trace } from "../../core/trace/trace.ts";
import { validateTrace } from "../../core/trace/validate.ts";
import { type ClosableRunner, type Outcome, SOURCE_LIMIT } from "../runner.ts";
import type { SandboxWorker } from "./download.ts";
import { SANDBOX_FOLDER, type SandboxJob } from "./protocol.ts";
import { outcomeOf, type SandboxResult } from "./recording.ts";
import { Sandbox } from "./sandbox.ts";
import { sandboxReasons } from "./words.ts";

export interface OpenOptions {
  /** The site's base path, ending in "/". */
  base: string;
  signal?: AbortSignal;
  /** In bytes of the worker's downloads. */
  onDownload?(loaded: number, total: number): void;
  /** The language of explanations. The page's own, unless given. */
  locale?: Language;
}

interface TracedOutcome {
  outcome: Outcome;
  /** Validated. There is none if the program did not start, or if its worker was lost. */
  trace?: Trace;
  /** It had over `mostEvents` events, so it was not read, and the outcome is the traced run's own. */
  isTooLong?: boolean;
}

export interface TracingRunner extends ClosableRunner {
  /** As `run`, with the same outcome, and with what the program did. */
  trace(
    input: string,
    limitMs: number,
    signal?: AbortSignal,
    mostEvents?: number,
  ): Promise<TracedOutcome>;
}

const sandboxes = new Map<string, Sandbox>();

function sandboxFor(kind: SandboxWorker, base: string): Sandbox {
  const sandbox = sandboxes.get(base + kind.worker) ?? new Sandbox(kind, base + SANDBOX_FOLDER);
  sandboxes.set(base + kind.worker, sandbox);
  return sandbox;
}

function unlessStopped<T>(work: Promise<T>, signal?: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = (): void => reject(signal?.reason);
    if (signal?.aborted) stop();
    signal?.addEventListener("abort", stop);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", stop));
  });
}

/** Loads what the worker needs, once; later calls are instant. Main thread only. */
export async function warmUp(kind: SandboxWorker, options: OpenOptions): Promise<void> {
  options.signal?.throwIfAborted();
  const sandbox = sandboxFor(kind, options.base);
  const listener = (loaded: number, total: number): void => options.onDownload?.(loaded, total);
  sandbox.downloadListeners.add(listener);
  await unlessStopped(sandbox.ready(), options.signal).finally(() =>
    sandbox.downloadListeners.delete(listener),
  );
}

/** A syntax error comes back from `run` as a `compile-error` outcome with its line. */
export async function sandboxRunner(
  kind: SandboxWorker,
  program: Omit<SandboxJob, "input">,
  options: OpenOptions,
): Promise<TracingRunner> {
  await warmUp(kind, options);
  const sandbox = sandboxFor(kind, options.base);
  const locale = options.locale ?? (document.documentElement.lang.startsWith("ko") ? "ko" : "en");
  const closing = new AbortController();
  const refusal = { status: "unsupported", output: "" } as const;
  const attempt = async (
    job: Pick<SandboxJob, "input" | "traceMs">,
    limitMs: number,
    signal?: AbortSignal,
  ): Promise<SandboxResult> => {
    if (program.source.length > SOURCE_LIMIT) return { ...refusal, reason: sandboxReasons.tooLong };
    const stop = AbortSignal.any(signal ? [signal, closing.signal] : [closing.signal]);
    const result = sandbox.run({ ...program, ...job }, limitMs, stop).catch(
      (error): SandboxResult => ({
        ...refusal,
        error: String(error),
        reason: sandboxReasons.unavailable,
      }),
    );
    return unlessStopped(result, stop);
  };
  return {
    concurrency: 1,
    run: async (input, limitMs, signal) =>
      outcomeOf(await attempt({ input }, limitMs, signal), locale),
    async trace(input, limitMs, signal, mostEvents = Infinity) {
      const traced = await attempt({ input, traceMs: limitMs / 2 }, limitMs, signal);
      // Validating millions of events would itself hold up the page.
      const { events } = Object(traced.trace);
      if (events instanceof Int32Array && events.length > mostEvents * EVENT_WIDTH)
        return { outcome: outcomeOf(traced, locale), isTooLong: true };
      const trace = validateTrace(traced.trace, program.source);
      // Tracing takes time, stack and memory, and can change an error's words, so a plain run settles a failure.
      const isInDoubt = traced.status !== "finished" && traced.status !== "compile-error";
      const plain = isInDoubt ? await attempt({ input }, limitMs, signal) : traced;
      if (trace && (plain.status !== traced.status || plain.output !== traced.output))
        trace.isCut = true;
      return { outcome: outcomeOf(plain, locale), trace };
    },
    close: () => closing.abort(),
  };
}
