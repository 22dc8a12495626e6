import { spawn } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { buildEnvironment } from "../tests/support/scratch-site.ts";

const SAMPLE_MS = 50;
/** Linux gives programs this clock on every architecture. */
const TICKS_A_SECOND = 100;

export interface Usage {
  /** Processor time, user and system, of every thread. */
  seconds: number;
  /** The highest sum of resident memory. */
  gigabytes: number;
}

export interface Watched {
  usage: Usage;
  output(): string;
  exited: Promise<number | null>;
  stop(): Promise<void>;
}

/** Empty for a process that has just ended. */
function procFile(pid: number, name: string): string {
  try {
    return readFileSync(`/proc/${pid}/${name}`, "utf8");
  } catch {
    return "";
  }
}

const processIds = (): string[] => readdirSync("/proc").filter((name) => /^\d+$/.test(name));

/** The ticks of a process and of each descendant. They include children that it has waited for. */
function treeOf(root: number, older: Set<string>): Map<number, number> {
  const all = processIds()
    .filter((name) => !older.has(name))
    .map((name) => {
      const fields = procFile(Number(name), "stat").split(") ").at(-1)?.split(" ") ?? [];
      const ticks = fields.slice(11, 15).reduce((sum, field) => sum + Number(field), 0);
      return { pid: Number(name), parent: Number(fields[1]), ticks };
    });
  const tree = all.filter(({ pid }) => pid === root);
  for (const { pid } of tree) tree.push(...all.filter(({ parent }) => parent === pid));
  return new Map(tree.map(({ pid, ticks }) => [pid, ticks]));
}

/** Starts a command, and samples what it and all its descendants use. */
export function watch([command, ...args]: string[], cwd: string): Watched {
  if (!existsSync("/proc/self/stat")) throw new Error("This benchmark needs Linux, for /proc.");
  // Reading these too would take processor time from the command.
  const older = new Set(processIds());
  const child = spawn(command, args, { cwd, env: buildEnvironment() });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text) => {
      output += text;
    });
  }
  const usage = { seconds: 0, gigabytes: 0 };
  const sampler = setInterval(() => {
    let [ticks, kibibytes] = [0, 0];
    for (const [pid, own] of treeOf(child.pid ?? 0, older)) {
      ticks += own;
      kibibytes += Number(/VmRSS:\s*(\d+)/.exec(procFile(pid, "status"))?.[1] ?? 0);
    }
    usage.seconds = Math.max(usage.seconds, ticks / TICKS_A_SECOND);
    usage.gigabytes = Math.max(usage.gigabytes, (kibibytes * 1024) / 1e9);
  }, SAMPLE_MS);
  const exited = new Promise<number | null>((done, fail) =>
    child.on("close", done).on("error", fail),
  ).finally(() => clearInterval(sampler));
  return {
    usage,
    output: () => output,
    exited,
    async stop() {
      for (const pid of [...treeOf(child.pid ?? 0, older).keys()].reverse()) {
        if (procFile(pid, "stat")) process.kill(pid, "SIGKILL");
      }
      await exited;
    },
  };
}
