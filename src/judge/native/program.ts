import { existsSync } from "node:fs";
import { extname, resolve } from "node:path";
import { compiled } from "./compiled.ts";
import { java } from "./java.ts";
import type { Run, RunOptions, Toolchain } from "./toolchain.ts";

/** One entry a language. */
const toolchains: readonly Toolchain[] = [java];

export interface NativeProgram {
  run(inputs: readonly string[], options: RunOptions): Promise<Run[]>;
}

/** Compiles a whole program, which may use the other source files in its folder. */
export async function compileProgram(file: string): Promise<NativeProgram> {
  const entry = resolve(file);
  const toolchain = toolchains.find(({ extensions }) => extensions.includes(extname(entry)));
  if (!toolchain) {
    const known = toolchains.flatMap(({ extensions }) => extensions).join(", ");
    throw new Error(`Cannot run ${file}: its name must end in ${known}.`);
  }
  if (!existsSync(entry)) throw new Error(`Cannot run ${file}: there is no such file.`);
  const out = await compiled(toolchain, entry);
  return { run: (inputs, options) => toolchain.run(entry, out, inputs, options) };
}
