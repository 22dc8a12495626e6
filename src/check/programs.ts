import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { compileProgram } from "../judge/native/program.ts";
import { CompileError, MissingToolchain, type Run } from "../judge/native/toolchain.ts";

/** A whole program. The other source files of a folder hold parts for listings. */
export const PROGRAM_NAME = /^main\.(java|py|cpp)$/i;

/** This only catches a hang. */
const TIMEOUT_MS = 30_000;

function firstInstalled(names: readonly string[], advice: string): string {
  const name = names.find((each) => spawnSync(each, ["--version"]).status === 0);
  if (!name) throw new MissingToolchain(`Found no ${names.join(" or ")} on PATH. ${advice}`);
  return name;
}

function runEach(program: string, args: string[], inputs: readonly string[]): Run[] {
  return inputs.map((input) => {
    const ended = spawnSync(program, args, { input, encoding: "utf8", timeout: TIMEOUT_MS });
    const late = (ended.error as NodeJS.ErrnoException | undefined)?.code === "ETIMEDOUT";
    const status = late ? "timed-out" : ended.status === 0 ? "finished" : "crashed";
    return { status, stdout: ended.stdout ?? "", stderr: ended.stderr ?? "" };
  });
}

function runCpp(file: string, inputs: readonly string[]): Run[] {
  const compiler = firstInstalled(["g++", "clang++"], "Install a C++ compiler.");
  const folder = mkdtempSync(join(tmpdir(), "puri-cpp-"));
  try {
    const out = join(folder, "main.exe");
    const { status, stderr } = spawnSync(compiler, ["-std=c++17", "-O2", "-o", out, file]);
    if (status !== 0) throw new CompileError(String(stderr));
    return runEach(out, [], inputs);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

export async function runProgram(file: string, inputs: readonly string[]): Promise<Run[]> {
  if (extname(file) === ".cpp") return runCpp(file, inputs);
  if (extname(file) === ".py") {
    const python = firstInstalled(["python3", "python"], "Install Python 3.");
    return runEach(python, ["-B", file], inputs);
  }
  return (await compileProgram(file)).run(inputs, { args: [], timeoutMs: TIMEOUT_MS });
}
