import { compileProgram } from "../judge/native/program.ts";
import type { Run } from "../judge/native/toolchain.ts";

/** A whole program. The other source files of a folder hold parts for listings. */
export const PROGRAM_NAME = /^main\.(java|py|cpp)$/i;

/** This only catches a hang. */
const TIMEOUT_MS = 30_000;

export async function runProgram(file: string, inputs: readonly string[]): Promise<Run[]> {
  return (await compileProgram(file)).run(inputs, { args: [], timeoutMs: TIMEOUT_MS });
}
