import { spawnSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { runCompiler } from "../../runtime/native/compile.ts";
import { executablesIn, pathFolders } from "../../runtime/native/executables.ts";
import { MEMORY_KB, processLane, withDeepStack } from "../../runtime/native/process-lane.ts";
import { lineAfter } from "../../runtime/native/source.ts";
import { condaPrefix, installed, type SystemTool } from "../../runtime/native/system-tool.ts";
import type { Toolchain } from "../../runtime/native/toolchain.ts";
import { moduleHint } from "./hints.ts";
import { python } from "./language.ts";

interface Python {
  path: string;
  version: string;
}

/** The interpreter itself: what is on PATH is often a slow shim, or a stub that opens a store. */
function findPython(): Python | undefined {
  const conda = condaPrefix(interpreter.name);
  const folders = [...pathFolders(), join(conda, "bin"), conda];
  const ask =
    "import sys; assert sys.version_info >= (3, 8); print(sys.executable, sys.version, sep='\\n')";
  for (const name of ["python3", "python", "py", "pypy3"]) {
    for (const program of executablesIn(folders, name)) {
      const asked = spawnSync(program, ["-IB", "-X", "utf8", "-c", ask], { encoding: "utf8" });
      const [path, version] = (asked.stdout ?? "").split(/\r?\n/);
      if (asked.status === 0 && version) return { path: path || program, version };
    }
  }
  return undefined;
}

const interpreter: SystemTool<Python> = {
  name: "python",
  find: findPython,
  notFound: {
    en: "No Python 3.8 or later (python3) was found on PATH. Install one:",
    ko: "PATH에서 Python 3.8 이상(python3)을 찾지 못했습니다. 다음 명령으로 설치하세요:",
  },
  packages: { debian: "python3", conda: "python=3.13" },
  commands: { darwin: "brew install python", win32: "winget install Python.Python.3.13" },
};

function command(mode: "check" | "run", path: string, out: string): string[] {
  const start = join(import.meta.dirname, "start.py");
  return [
    installed(interpreter).path,
    "-BES",
    "-X",
    "utf8",
    start,
    mode,
    join(out, "main.py"),
    path,
  ];
}

export const toolchain: Toolchain = {
  tool: interpreter,
  version: () => installed(interpreter).version,
  extensions: python.extensions,
  folders: [import.meta.dirname],
  probe: "print()\n",

  async compile({ path, text }, out) {
    await writeFile(join(out, "main.py"), text);
    await runCompiler(command("check", path, out), out);
  },

  open: (path, out, args) =>
    processLane(withDeepStack([...command("run", path, out), ...args], MEMORY_KB)),

  launch: (path, out) => ({ command: withDeepStack(command("run", path, out), MEMORY_KB) }),

  hint({ stderr }) {
    const text = moduleHint(stderr);
    return text ? { text } : undefined;
  },

  explain(stderr, path) {
    const at = stderr.lastIndexOf("Traceback (most recent call last):");
    if (at < 0) return undefined;
    const trace = stderr.slice(at);
    const message = /\n(\S[\s\S]*)/.exec(trace)?.[1].trim();
    return message ? { message, line: lineAfter(trace, `File "${path}", line `, -1) } : undefined;
  },
};
