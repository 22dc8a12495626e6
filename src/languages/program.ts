import { resolve } from "node:path";
import { messageLanguage } from "../core/messages.ts";
import { compileAhead, compiled } from "../runtime/native/compiled.ts";
import { CompileError, type ProcessResult } from "../runtime/native/toolchain.ts";
import type { Signature } from "./function/signature.ts";
import { wrapFunction } from "./function/wrap.ts";
import { requireLanguage, sourceAt, toolchainOf } from "./toolchains.ts";

const OUTPUT_BYTES = 16 << 20;

interface BatchOptions {
  args: readonly string[];
  /** For each input, not for the batch. */
  timeoutMs: number;
  /** Leaves out the inputs after the first run that does not finish. */
  stopsAtFault?: boolean;
}

export interface NativeProgram {
  run(inputs: readonly string[], options: BatchOptions): Promise<ProcessResult[]>;
}

/** Makes `compileProgram` quick for each of these files, which are in one language. */
export async function prepareAll(files: readonly string[], signature?: Signature): Promise<void> {
  if (files.length === 0) return;
  const language = requireLanguage(files[0]);
  const sources = files.map(sourceAt).flatMap((source) => {
    if (!signature) return source;
    const wrapped = wrapFunction({ language, source: source.text, signature }, messageLanguage());
    return "refusal" in wrapped ? [] : { ...source, text: wrapped.source };
  });
  await compileAhead(await toolchainOf(language), sources);
}

/**
 * Compiles a whole program, which may use the other source files in its folder, and caches it.
 * Given `text`, it compiles that as if `file` held it, and only the folder needs to exist.
 * Given a `signature`, the file holds that function, and a run's `stdout` is what it returned.
 */
export async function compileProgram(
  file: string,
  text?: string,
  signature?: Signature,
): Promise<NativeProgram> {
  const language = requireLanguage(file);
  const toolchain = await toolchainOf(language);
  const source = text === undefined ? sourceAt(file) : { path: resolve(file), text };
  const wrapped =
    signature && wrapFunction({ language, source: source.text, signature }, messageLanguage());
  if (wrapped && "refusal" in wrapped) throw new CompileError(wrapped.refusal.fault?.message);
  const out = await compiled(toolchain, { ...source, text: wrapped?.source ?? source.text });
  const returned = (run: ProcessResult): ProcessResult => {
    if (!wrapped || run.status !== "finished") return run;
    const { output, fault } = wrapped.resultOf({ status: run.status, output: run.stdout });
    return fault
      ? { ...run, status: "crashed", stderr: fault.message }
      : { ...run, stdout: output };
  };
  return {
    async run(inputs, { args, timeoutMs, stopsAtFault }) {
      const lane = toolchain.open(source.path, out, args);
      const runs: ProcessResult[] = [];
      try {
        for (const input of inputs) {
          runs.push(returned(await lane.run(input, { timeoutMs, outputBytes: OUTPUT_BYTES })));
          if (stopsAtFault && runs.at(-1)?.status !== "finished") break;
        }
      } finally {
        lane.close();
      }
      return runs;
    },
  };
}
