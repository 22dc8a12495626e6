import { execFile, spawn } from "node:child_process";
import { basename, dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { compiled } from "./compiled.ts";
import { findJdk, type Jdk, jdkAdvice } from "./jdk.ts";
import {
  CompileError,
  MissingToolchain,
  type Run,
  type RunOptions,
  type Toolchain,
} from "./toolchain.ts";

let found: Jdk | undefined;

function jdk(): Jdk {
  found ??= findJdk();
  if (!found) throw new MissingToolchain(jdkAdvice());
  return found;
}

export const java: Toolchain = {
  extensions: [".java"],
  version: () => jdk().version,

  async compile(entry, out) {
    const quickStart = ["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"];
    const paths = ["-sourcepath", dirname(entry), "-cp", out, "-d", out];
    const args = [...quickStart, "-encoding", "UTF-8", "-proc:none", ...paths, entry];
    await promisify(execFile)(jdk().javac, args).catch((error: Error & { stderr?: string }) => {
      throw new CompileError(error.stderr || error.message);
    });
  },

  async run(entry, out, inputs, { args, timeoutMs }) {
    const batch = await compiled(java, join(import.meta.dirname, "Batch.java"));
    const flags = ["-XX:+UseSerialGC", "-Dfile.encoding=UTF-8", "-cp", batch];
    const command = [...flags, "Batch", out, basename(entry, ".java"), ...args];
    const runs: Run[] = [];
    while (runs.length < inputs.length) {
      runs.push(...(await runInOneJvm(command, inputs.slice(runs.length), timeoutMs)));
    }
    return runs;
  },
};

const decode = (base64 = ""): string => Buffer.from(base64, "base64").toString();

/** Runs inputs until one ends the JVM or runs out of time. Always accounts for at least one. */
function runInOneJvm(
  command: string[],
  inputs: readonly string[],
  timeoutMs: RunOptions["timeoutMs"],
): Promise<Run[]> {
  return new Promise((resolve, reject) => {
    const jvm = spawn(jdk().java, command);
    const runs: Run[] = [];
    let last: Run = { status: "crashed", stdout: "", stderr: "" };
    let exited = false;
    let clock: NodeJS.Timeout | undefined;

    createInterface({ input: jvm.stdout }).on("line", (line) => {
      const [tag, status, stdout, stderr] = line.split(" ");
      if (last.status === "timed-out" || (tag !== "@ready" && tag !== "@run")) return;
      clearTimeout(clock);
      clock = setTimeout(() => {
        last.status = "timed-out";
        jvm.kill("SIGKILL");
      }, timeoutMs);
      if (tag === "@ready") return;
      const run: Run = {
        status: status === "finished" ? status : "crashed",
        stdout: decode(stdout),
        stderr: decode(stderr),
      };
      exited = status === "exited";
      if (exited) last = run;
      else runs.push(run);
    });
    jvm.stderr.setEncoding("utf8").on("data", (text: string) => {
      last.stderr += text;
    });
    jvm.on("error", reject).on("close", (code) => {
      clearTimeout(clock);
      if (exited && code === 0) last.status = "finished";
      resolve(runs.length < inputs.length ? [...runs, last] : runs);
    });
    // A JVM that ends early leaves inputs unread; "close" deals with that.
    jvm.stdin.on("error", () => {});
    jvm.stdin.end(inputs.map((input) => `${Buffer.from(input).toString("base64")}\n`).join(""));
  });
}
