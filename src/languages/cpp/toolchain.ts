import { spawnSync } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname, extname, join } from "node:path";
import { runCompiler } from "../../runtime/native/compile.ts";
import { executablesIn, pathFolders } from "../../runtime/native/executables.ts";
import { isWindows, scratchFolder } from "../../runtime/native/leftovers.ts";
import { MEMORY_KB, processLane, withDeepStack } from "../../runtime/native/process-lane.ts";
import { lineAfter, type SourceText } from "../../runtime/native/source.ts";
import { condaPrefix, installed, type SystemTool } from "../../runtime/native/system-tool.ts";
import { CompileError, type Toolchain, ToolchainError } from "../../runtime/native/toolchain.ts";
import { type Fault, OUTPUT_LIMIT } from "../../runtime/runner.ts";
import { cpp } from "./language.ts";

interface Compiler {
  path: string;
  version: string;
}

const COPY = "puri-source";
const PROGRAM = "main.exe";
/** GCC and Clang run the compiler proper as a child, and report its crash with an ordinary exit code. */
const CRASH =
  /internal compiler error:|signal terminated program|command failed (due to signal|with exit code 1[3-9]\d)|^(cc1\w*: out of memory|virtual memory exhausted)/m;
/** Both C and C++, and it needs the headers, the assembler and the linker. */
const PROBE = `#include <stdio.h>
#ifdef __cplusplus
#include <vector>
#endif
int main(void) { return puts(""); }
`;

/** What `bits/stdc++.h` stands for where the compiler has none, as on a Mac. */
const HEADERS = `algorithm array bit bitset cassert cctype cfloat chrono cinttypes climits cmath
  complex cstddef cstdint cstdio cstdlib cstring ctime deque forward_list fstream functional iomanip
  iostream iterator limits list map memory numeric optional queue random ranges regex set span
  sstream stack stdexcept string string_view tuple type_traits unordered_map unordered_set utility
  valarray variant vector`.split(/\s+/);

/** The first that really starts: macOS has a `g++` even when no compiler is installed. */
function findCompiler(): Compiler | undefined {
  const folders = [...pathFolders(), join(condaPrefix(compiler.name), "bin")];
  for (const path of ["g++", "clang++", "c++"].flatMap((name) => executablesIn(folders, name))) {
    const { status, stdout } = spawnSync(path, ["--version"], { encoding: "utf8" });
    if (status === 0) return { path, version: stdout };
  }
  return undefined;
}

const compiler: SystemTool<Compiler> = {
  name: "cpp",
  find: findCompiler,
  notFound: {
    en: "No C++ compiler (g++ or clang++) was found on PATH. Install one:",
    ko: "PATH에서 C++ 컴파일러(g++ 또는 clang++)를 찾지 못했습니다. 다음 명령으로 설치하세요:",
  },
  packages: { debian: "g++", conda: "cxx-compiler" },
  commands: {
    darwin: "xcode-select --install",
    win32: "winget install BrechtSanders.WinLibs.POSIX.UCRT",
  },
};

async function build(
  { path, text }: SourceText,
  out: string,
  flags: readonly string[],
): Promise<void> {
  await writeFile(join(out, COPY), text);
  await mkdir(join(out, "bits"), { recursive: true });
  const includes = HEADERS.map(
    (name) => `#if __has_include(<${name}>)\n#include <${name}>\n#endif\n`,
  );
  await writeFile(join(out, "bits/stdc++.h"), includes.join(""));

  const paths = ["-iquote", dirname(path), "-idirafter", "."];
  const stack = isWindows ? ["-Wl,--stack,268435456"] : [];
  const common = [...flags, "-w", "-DONLINE_JUDGE", "-DBOJ", ...paths, ...stack, "-o", PROGRAM];
  const as = (language: string, standard: string): Promise<void> =>
    runCompiler(
      [installed(compiler).path, ...common, `-std=${standard}`, "-x", language, COPY, "-lm"],
      out,
      { reword: (printed) => printed.replaceAll(COPY, () => path), crash: CRASH },
    );
  if (extname(path) === ".c") return as("c", "gnu11");
  // Each standard refuses some programs that the other takes.
  await as("c++", "gnu++17").catch((error: unknown) =>
    as("c++", "gnu++20").catch(() => Promise.reject(error)),
  );
}

/** A crash names no line, so this runs the input again with the compiler's own checks built in. */
async function traceCrash(source: SourceText, input: string): Promise<Fault | undefined> {
  const out = scratchFolder();
  try {
    await build(source, out.path, [
      "-g",
      "-fsanitize=address,undefined",
      "-fno-sanitize-recover=all",
    ]);
    const env = { ASAN_OPTIONS: "detect_leaks=0:handle_abort=1" };
    const lane = processLane(withDeepStack([join(out.path, PROGRAM)]), { env });
    const { stderr } = await lane.run(input, { timeoutMs: 5000, outputBytes: OUTPUT_LIMIT });
    const [, message] =
      /(?:runtime error|what\(\)|ERROR: AddressSanitizer): +(.+?)(?: on (?:unknown )?address.*)?$/m.exec(
        stderr,
      ) ?? [];
    const line = lineAfter(stderr, `${COPY}:`);
    return message && line ? { message, line } : undefined;
  } catch (error) {
    // Not every compiler comes with those checks.
    if (error instanceof CompileError || error instanceof ToolchainError) return undefined;
    throw error;
  } finally {
    out.remove();
  }
}

export const toolchain: Toolchain = {
  tool: compiler,
  version: () => installed(compiler).version,
  extensions: [...cpp.extensions, ".c", ".h", ".hpp"],
  folders: [import.meta.dirname],
  probe: PROBE,
  traceCrash,
  compile: (source, out) => build(source, out, ["-O2"]),
  open: (_, out, args) => processLane(withDeepStack([join(out, PROGRAM), ...args], MEMORY_KB)),
  launch: (_, out) => ({ command: withDeepStack([join(out, PROGRAM)], MEMORY_KB) }),
};
