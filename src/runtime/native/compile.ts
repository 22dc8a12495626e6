import { dirname } from "node:path";
import { localized } from "../../core/messages.ts";
import { describeExit } from "./exit.ts";
import { scratchFolder } from "./leftovers.ts";
import { processLane } from "./process-lane.ts";
import type { SourceText } from "./source.ts";
import { CompileError, type Toolchain, ToolchainError } from "./toolchain.ts";

const LIMITS = { timeoutMs: 120_000, outputBytes: 1 << 20 };

interface CompilerOutput {
  /** Makes the output name the user's file in place of our copy. */
  reword?(printed: string): string;
  /** Matches the output of a compiler that crashed, and so says nothing about the program. */
  crash?: RegExp;
}

/** Runs a compiler in the folder `out`. If it fails, throws what it printed. */
export async function runCompiler(
  command: readonly string[],
  out: string,
  { reword = (printed) => printed, crash }: CompilerOutput = {},
): Promise<void> {
  const { status, stdout, stderr, exit } = await processLane(command, { cwd: out }).run("", LIMITS);
  if (status === "finished") return;
  if (status === "timed-out")
    throw new CompileError(
      localized({
        en: "The compiler ran for over two minutes.",
        ko: "컴파일이 2분이 지나도 끝나지 않았습니다.",
      }),
    );
  const printed = stdout + stderr;
  if (typeof exit === "string" || crash?.test(printed) || printed.trim() === "") {
    const how = typeof exit === "string" ? exit : describeExit(exit);
    const head = localized({
      en: `The compiler stopped (${how}) before it had checked the program.`,
      ko: `컴파일러가 프로그램을 다 검사하기 전에 멈췄습니다(${how}).`,
    });
    const fix = localized({
      en: "It may have run out of memory. Try again, and reinstall it if this goes on.",
      ko: "메모리가 부족했을 수 있습니다. 다시 실행해 보고, 계속 그러면 컴파일러를 다시 설치하세요.",
    });
    throw new ToolchainError([head, printed.trim(), fix].filter(Boolean).join("\n"));
  }
  throw new CompileError(reword(printed).trim());
}

function brokenToolchain(printed: string, folder: string): ToolchainError {
  // MinGW cannot open such a path, and Windows puts the user's name in the temporary folder's.
  const fix = /[^ -~]/.test(folder)
    ? localized({
        en: `It was working in ${folder}, and some compilers fail on a path with letters outside ASCII. Set TEMP (on Windows) or TMPDIR, and XDG_CACHE_HOME, to a folder with a plain name, such as C:\\Temp.`,
        ko: `작업 폴더가 ${folder}인데, 일부 컴파일러는 경로에 한글처럼 ASCII가 아닌 글자가 있으면 실패합니다. TEMP(Windows)나 TMPDIR, 그리고 XDG_CACHE_HOME을 C:\\Temp처럼 영문으로만 된 폴더로 설정하세요.`,
      })
    : localized({
        en: "Check that the disk has room, or reinstall the compiler.",
        ko: "디스크에 남은 공간이 있는지 확인하거나 컴파일러를 다시 설치하세요.",
      });
  return new ToolchainError(
    localized({
      en: `The compiler fails even on a correct program, so yours was not checked. It said:\n${printed}\n${fix}`,
      ko: `컴파일러가 올바른 프로그램도 컴파일하지 못해서 이 프로그램은 검사하지 못했습니다. 컴파일러의 메시지:\n${printed}\n${fix}`,
    }),
  );
}

/**
 * Compiles into the empty folder `out`. Throws a `CompileError` only if the program is to blame.
 * A broken compiler can print anything, even a line number, so the test is whether it takes a
 * correct program under the same name and in the same place.
 */
export async function compileInto(
  toolchain: Toolchain,
  source: SourceText,
  out: string,
): Promise<void> {
  try {
    await toolchain.compile(source, out);
  } catch (error) {
    if (error instanceof CompileError) await checkToolchain(toolchain, source.path, dirname(out));
    throw error;
  }
}

async function checkToolchain(toolchain: Toolchain, path: string, parent: string): Promise<void> {
  const out = scratchFolder(parent);
  try {
    await toolchain.compile({ path, text: toolchain.probe }, out.path);
  } catch (error) {
    throw error instanceof CompileError ? brokenToolchain(error.message, parent) : error;
  } finally {
    out.remove();
  }
}
