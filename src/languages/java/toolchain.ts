import { readFileSync } from "node:fs";
import { copyFile, writeFile } from "node:fs/promises";
import { basename, join, relative } from "node:path";
import { runCompiler } from "../../runtime/native/compile.ts";
import { processLane, withDeepStack } from "../../runtime/native/process-lane.ts";
import { installed } from "../../runtime/native/system-tool.ts";
import type { Build, Toolchain } from "../../runtime/native/toolchain.ts";
import { builtin } from "./builtin/runtime.ts";
import { flushHint } from "./hints.ts";
import { jdk } from "./jdk.ts";
import { jvmLane } from "./jvm-lane.ts";
import { java } from "./language.ts";
import { uncaughtIn } from "./stack-trace.ts";

const FLAGS = [
  "-XX:+UseSerialGC",
  // Without this, a JVM writes to the system's temporary folder, and one that is killed leaves it.
  "-XX:-UsePerfData",
  "-Djava.awt.headless=true",
  ...["file", "stdout", "stderr"].map((name) => `-D${name}.encoding=UTF-8`),
];
const RUN_FLAGS = [
  "-Xms512m",
  "-Xmx1g",
  // A shared JVM would stop giving the stack trace of an exception that it has seen often.
  "-XX:-OmitStackTraceInFastThrow",
  // Spares a walk of the whole stack when it overflows.
  "-XX:StackReservedPages=0",
  "-DONLINE_JUDGE=1",
  "-DBOJ=1",
];
/** A program that goes past `System.in` and `System.out` cannot share a JVM. */
const OWN_STREAMS = /FileDescriptor|\/dev\/(std|fd)|input\.txt|\.halt\(|addShutdownHook/;
/** An exception that escapes PuriCompile, or the JVM's own report of a fatal error. */
const CRASH = /^(Exception in thread "main"|# A fatal error|# There is insufficient memory)/m;

/** Most of a compilation is the start of the compiler, so several programs share one. */
async function compileAll(builds: readonly Build[]): Promise<void> {
  for (const { source, out } of builds) {
    await writeFile(join(out, "source"), source.text);
    await writeFile(join(out, "origin"), source.path);
    for (const name of ["PuriCompile.java", "PuriBatch.java"]) {
      await copyFile(join(import.meta.dirname, name), join(out, name));
    }
  }
  const cwd = builds[0].out;
  // Relative paths are plain ASCII, which Java reads rightly under any locale.
  const folders = builds.map(({ out }) => relative(cwd, out) || ".");
  const quickStart = ["-XX:TieredStopAtLevel=1", "-Xss64m", "-cp", "none"];
  const command = [installed(jdk).java, ...FLAGS, ...quickStart, "PuriCompile.java", ...folders];
  await runCompiler(command, cwd, { crash: CRASH });
}

export const toolchain: Toolchain = {
  tool: jdk,
  builtin,
  version: () => installed(jdk).version,
  extensions: java.extensions,
  folders: [import.meta.dirname],
  probe: "class Probe { public static void main(String[] args) {} }\n",

  compile: (source, out) => compileAll([{ source, out }]),
  compileAll,

  open(_, out, args) {
    const command = [installed(jdk).java, ...FLAGS, ...RUN_FLAGS, "-cp", out, "PuriBatch"];
    const code = readFileSync(join(out, "source"), "utf8").replace(/^\s*\/\/.*/gm, "");
    return OWN_STREAMS.test(code)
      ? processLane([...command, "once", out, ...args])
      : jvmLane([...command, "many", out, ...args]);
  },

  launch(_, out) {
    const main = readFileSync(join(out, "main-class"), "utf8");
    const flags = [...FLAGS, ...RUN_FLAGS, "-Xss128m", "-cp", out];
    return { command: withDeepStack([installed(jdk).java, ...flags, main]) };
  },

  explain: (stderr, path) => uncaughtIn(stderr, basename(path)),

  hint: ({ status, stdout }, { text }) =>
    status === "finished" && stdout === "" ? flushHint(text) : undefined,
};
