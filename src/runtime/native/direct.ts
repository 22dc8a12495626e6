import { once } from "node:events";
import { constants } from "node:os";
import { compileInto } from "./compile.ts";
import { describeSignal } from "./exit.ts";
import { scratchFolder, startGroup } from "./leftovers.ts";
import { toolEnvironment } from "./process-lane.ts";
import type { SourceText } from "./source.ts";
import { CompileError, type Exit, type Toolchain } from "./toolchain.ts";

/**
 * Compiles a program outside the cache, and runs it in the current folder on this process's own
 * streams. A missing or broken compiler throws a `ToolchainError`.
 */
export async function runDirectly(toolchain: Toolchain, source: SourceText): Promise<Exit> {
  const out = scratchFolder();
  try {
    await compileInto(toolchain, source, out.path);
    const { command, env } = toolchain.launch(source.path, out.path);
    const options = { stdio: "inherit", env: { ...toolEnvironment(out.path), ...env } } as const;
    const [code, signal] = await once(startGroup(command, options).child, "exit");
    if (signal === null) return { code };
    return {
      code: 128 + constants.signals[signal as NodeJS.Signals],
      // A reader that has seen enough, such as `head`, closes the pipe. That is no fault.
      message: signal === "SIGPIPE" ? undefined : describeSignal(signal),
    };
  } catch (error) {
    if (error instanceof CompileError) return { code: 1, message: error.message };
    throw error;
  } finally {
    out.remove();
  }
}
