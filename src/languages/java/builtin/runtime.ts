// The built-in Java in the terminal.

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { localized } from "../../../core/messages.ts";
import type { Language } from "../../../core/text.ts";
import { startClock } from "../../../runtime/native/clock.ts";
import { scratchFolder } from "../../../runtime/native/leftovers.ts";
import type { SourceText } from "../../../runtime/native/source.ts";
import {
  type BuiltinRuntime,
  type Exit,
  ToolchainError,
} from "../../../runtime/native/toolchain.ts";
import type { ClosableRunner, Outcome } from "../../../runtime/runner.ts";
import { outcomeOf, Recording } from "../../../runtime/sandbox/recording.ts";
import { SLOWDOWN } from "../language.ts";
import { type JavaProcess, startJava } from "./process.ts";
import { standsIn } from "./words.ts";

/** A process may use only so much processor time in all, so one that has worked this long is replaced. */
const LONGEST_SERVICE_MS = 60_000;

async function started(): Promise<JavaProcess> {
  const java = startJava();
  await new Promise((resolve, reject) => {
    java.onReply = resolve;
    void java.gone.then(({ error = "" }) =>
      reject(
        new ToolchainError(
          localized({
            en: `The built-in Java did not start. ${error}`,
            ko: `내장 Java를 시작하지 못했습니다. ${error}`,
          }),
        ),
      ),
    );
  });
  return java;
}

/** Puts the place before a compiler's message, as `javac` does. */
function placed(outcome: Outcome, path: string): Outcome {
  const { status, fault } = outcome;
  if (!fault || (status !== "compile-error" && status !== "unsupported")) return outcome;
  const place = [path, fault.line, fault.column].filter(Boolean).join(":");
  const kind = status === "compile-error" ? "error" : status;
  return { ...outcome, fault: { ...fault, message: `${place}: ${kind}: ${fault.message}` } };
}

/** One process takes every input, so the program is compiled again only after a run that ended it. */
async function open({ path, text }: SourceText, locale: Language): Promise<ClosableRunner> {
  let current: JavaProcess | undefined = await started();
  let servedMs = 0;
  const close = (): void => {
    current?.end();
    current = undefined;
    servedMs = 0;
  };
  return {
    concurrency: 1,
    slowdown: SLOWDOWN,
    close,
    async run(input, limitMs, signal) {
      current ??= await started();
      signal?.throwIfAborted();
      const java = current;
      const recording = new Recording();
      const over = Promise.withResolvers<boolean>();
      const giveUp = (): void => over.resolve(false);
      const stopClock = startClock(java.child.pid ?? -1, limitMs, giveUp);
      signal?.addEventListener("abort", giveUp);
      java.onReply = (reply) =>
        reply.kind === "idle" ? over.resolve(!reply.spent) : recording.add(reply);
      void java.gone.then((ending) => {
        recording.add({ kind: "ended", ending });
        giveUp();
      });
      java.child.stdin?.write(`${JSON.stringify({ source: text, input })}\n`);
      const isClean = await over.promise;
      stopClock();
      signal?.removeEventListener("abort", giveUp);
      const result = recording.result(limitMs);
      servedMs += result.ms ?? 0;
      if (!isClean || servedMs > LONGEST_SERVICE_MS) close();
      signal?.throwIfAborted();
      return placed(outcomeOf(result, locale), path);
    },
  };
}

async function run({ path, text }: SourceText, locale: Language): Promise<Exit> {
  const folder = scratchFolder();
  try {
    const copy = join(folder.path, "source");
    writeFileSync(copy, text);
    const java = startJava(copy);
    const recording = new Recording();
    java.onReply = (reply) => recording.add(reply);
    recording.add({ kind: "ended", ending: await java.gone });
    const { status, fault } = placed(outcomeOf(recording.result(Infinity), locale), path);
    if (status === "finished") return { code: java.child.exitCode ?? 1 };
    return { code: status === "unsupported" ? 2 : 1, message: fault?.message };
  } finally {
    folder.remove();
  }
}

export const builtin: BuiltinRuntime = { standsIn, open, run };
