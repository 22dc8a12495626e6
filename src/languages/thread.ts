// Runs the sandbox's own workers in threads of Node, which reach neither files nor the network.

import { once } from "node:events";
import { MessageChannel, type MessagePort, Worker } from "node:worker_threads";
import { localized, messageLanguage } from "../core/messages.ts";
import type { Trace } from "../core/trace/trace.ts";
import { validateTrace } from "../core/trace/validate.ts";
import type { Outcome } from "../runtime/runner.ts";
import type { DownloadManifest, SandboxReply } from "../runtime/sandbox/protocol.ts";
import { outcomeOf, Recording } from "../runtime/sandbox/recording.ts";
import type { PageRuntime } from "./language.ts";
import { runnableNamed } from "./runnable/registry.ts";
import type { Runnable } from "./runnable/runnable.ts";
import { sandboxFiles } from "./sandbox-files.ts";

/** What a thread keeps of Node's globals, beyond those of the language. None leads outside it. */
const KEPT =
  `AbortController AbortSignal atob btoa Blob Buffer clearInterval clearTimeout crypto DOMException
  Event EventTarget MessageChannel performance queueMicrotask ReadableStream Response setInterval setTimeout
  structuredClone TextDecoder TextEncoder URL`.split(/\s+/);

/** Makes a thread look like a browser's worker, which can import nothing but text that it holds. */
const BOOT = `(() => {
  const { workerData: { script, files, port, kept } } = require("node:worker_threads");
  const { runInNewContext } = require("node:vm");
  const node = process;
  const names = [...kept, ...runInNewContext("Object.getOwnPropertyNames(globalThis)")];
  const globals = Object.fromEntries(kept.map((name) => [name, globalThis[name]]));
  const silent = Object.fromEntries(Object.keys(console).map((name) => [name, () => {}]));
  require("node:module").registerHooks({
    resolve(url) {
      if (url.startsWith("data:")) return { url, shortCircuit: true };
      throw new Error("The sandbox has no module " + url);
    },
  });
  for (const name of Object.getOwnPropertyNames(globalThis)) {
    if (!names.includes(name)) delete globalThis[name];
  }
  globalThis.console = silent;
  globalThis.addEventListener = (name, listener) =>
    void node.on(name === "error" ? "uncaughtException" : "unhandledRejection", (error) =>
      listener({ error, reason: error, preventDefault() {} }));
  globalThis.WorkerGlobalScope = class { static [Symbol.hasInstance] = () => true };
  globalThis.self = globalThis;
  globalThis.location = new globals.URL("https://sandbox.invalid/");
  new Function(script + ";return runner")().start(port, files);
})()`;

const GRACE_MS = 300;
const HEAP_MB = 2048;

type Thread = { worker: Worker; port: MessagePort };
type Limits = { traceMs?: number; limitMs: number };
type Ran = { outcome: Outcome; trace?: Trace };

const threads = new Map<string, Thread>();
let queue: Promise<unknown> = Promise.resolve();

const fileAt = (path: string): Promise<string | Buffer> =>
  (sandboxFiles.get(path) as () => Promise<string | Buffer>)();

async function start(page: PageRuntime): Promise<Thread> {
  const files: Record<string, ArrayBuffer> = {};
  const manifest: DownloadManifest = page.downloads
    ? JSON.parse(`${await fileAt(`${page.downloads}.json`)}`)
    : {};
  for (const [name, { path }] of Object.entries(manifest))
    files[name] = new Uint8Array((await fileAt(path)) as Buffer).buffer;
  const { port1: port, port2 } = new MessageChannel();
  const worker = new Worker(BOOT, {
    eval: true,
    workerData: { script: await fileAt(`${page.worker}.js`), files, port: port2, kept: KEPT },
    transferList: [port2],
    execArgv: [],
    env: {},
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  // The cause goes on as a reply, so that a run which ends its thread is told why.
  worker.on("error", (error) => port.emit("message", { kind: "failed", error: String(error) }));
  const [reply] = await once(port, "message");
  if (reply.kind === "failed")
    throw new Error(
      localized({
        en: `${page.worker} did not start: ${reply.error}`,
        ko: `${page.worker} 워커를 시작하지 못했습니다: ${reply.error}`,
      }),
    );
  worker.unref();
  return { worker, port };
}

async function run(page: PageRuntime, source: string, input: string, limits: Limits): Promise<Ran> {
  const { traceMs, limitMs } = limits;
  const { worker, port } = threads.get(page.worker) ?? (await start(page));
  threads.set(page.worker, { worker, port });
  const recording = new Recording();
  const isSpent = await new Promise<boolean>((resolve) => {
    let timer = setTimeout(resolve, limitMs, true);
    const endAfter = (ms: number, spent: boolean): void => {
      clearTimeout(timer);
      timer = setTimeout(resolve, ms, spent);
    };
    port.on("message", (reply: SandboxReply) => {
      recording.add(reply);
      // As in the page, a run is not waited for once its trace is cut.
      if (reply.kind === "traced" && reply.trace.isCut) endAfter(GRACE_MS, true);
      if (reply.kind === "idle") endAfter(0, reply.spent);
      if (reply.kind !== "failed") return;
      recording.add({ kind: "ended", ending: { status: "runtime-error", error: reply.error } });
      endAfter(0, true);
    });
    port.postMessage({ source, input, options: page.options, traceMs });
  });
  port.removeAllListeners("message");
  port.unref();
  if (isSpent) {
    threads.delete(page.worker);
    await worker.terminate();
  }
  const result = recording.result(limitMs);
  return {
    outcome: outcomeOf(result, messageLanguage()),
    trace: validateTrace(result.trace, source),
  };
}

/** Runs wait their turn. One is traced if `traceMs` is given, and its outcome is then the traced run's own. */
export function runInThread(
  { page }: { page: PageRuntime },
  source: string,
  input: string,
  limits: Limits,
): Promise<Ran> {
  const ran = queue.then(() => run(page, source, input, limits));
  queue = ran.catch(() => {});
  return ran;
}

/** The same for a job that is plain data, and names its language. */
export function runJobInThread(
  job: { language: string; source: string; input: string } & Limits,
): Promise<Ran> {
  return runInThread(
    (runnableNamed(job.language) as Runnable).language,
    job.source,
    job.input,
    job,
  );
}
