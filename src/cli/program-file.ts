// The program that `judge` and `run` are given, and what runs it.

import { statSync } from "node:fs";
import { Failure, unknown } from "../core/failure.ts";
import { localized, type Message } from "../core/messages.ts";
import type { Language } from "../core/text.ts";
import { programmingLanguages } from "../languages/registry.ts";
import {
  compiledExtensions,
  languageCompiling,
  requireLanguage,
  sourceAt,
  toolchainOf,
} from "../languages/toolchains.ts";
import { type BuiltinRuntime, MissingToolchain } from "../runtime/native/toolchain.ts";
import { SOURCE_LIMIT } from "../runtime/runner.ts";
import type { Command } from "./command.ts";
import { readText } from "./read-text.ts";

/** A program's path as it was typed and as it really is, and its text. */
export interface ProgramFile {
  typed: string;
  real: string;
  source: string;
}

const BUILTIN = "builtin";
const LANGUAGE_NAMES = programmingLanguages.flatMap(({ name, alsoCompiles = {} }) => [
  ...Object.keys(alsoCompiles),
  name,
]);

export const FILE_HELP: Message = {
  en: `Your program, in ${LANGUAGE_NAMES.slice(0, -1).join(", ")} or ${LANGUAGE_NAMES.at(-1)}`,
  ko: `내 프로그램(${LANGUAGE_NAMES.join(", ")})`,
};

export const runtimeOption: Command["options"][string] = {
  value: BUILTIN,
  help: {
    en: "Run Java on Puri's own compiler (default: a JDK, if one is installed)",
    ko: "Java를 Puri의 내장 컴파일러로 실행합니다(기본: JDK가 있으면 JDK)",
  },
};

/** `otherwise` says what to do about a language that Puri does not know. */
export async function readProgram(typed: string, otherwise = ""): Promise<ProgramFile> {
  const name = JSON.stringify(typed);
  if (!languageCompiling(typed) && !statSync(typed, { throwIfNoEntry: false })?.isDirectory()) {
    const endings = compiledExtensions.join(", ");
    throw new Failure(
      localized({
        en: `Cannot tell the language of ${name}. Its name must end in ${endings}. ${otherwise}`,
        ko: `${name} 파일의 언어를 알 수 없습니다. 확장자가 ${endings} 중 하나여야 합니다. ${otherwise}`,
      }).trim(),
    );
  }
  const text = await readText(typed, SOURCE_LIMIT);
  if (text === undefined || text.length > SOURCE_LIMIT) {
    const most = SOURCE_LIMIT.toLocaleString("en");
    throw new Failure(
      localized({
        en: `${name} is over ${most} characters long. Name the program's source file.`,
        ko: `${name} 파일이 ${most}자를 넘습니다. 프로그램의 소스 파일을 적으세요.`,
      }),
    );
  }
  if (text.trim() === "")
    throw new Failure(
      localized({
        en: `${name} is empty. Save the program, and try again.`,
        ko: `${name} 파일이 비어 있습니다. 프로그램을 저장한 뒤 다시 실행하세요.`,
      }),
    );
  const source = sourceAt(typed);
  return { typed, real: source.path, source: source.text };
}

/** The built-in runtime, if `--runtime` asks for it or the language's own tools are not installed. */
export async function chooseBuiltin(
  file: ProgramFile | undefined,
  asked: string | true | undefined,
  language: Language,
): Promise<BuiltinRuntime | undefined> {
  if (asked !== undefined && asked !== BUILTIN) throw unknown("runtime", String(asked), [BUILTIN]);
  const toolchain = file && (await toolchainOf(requireLanguage(file.typed)));
  if (!toolchain?.builtin) {
    if (asked === undefined) return undefined;
    const given = file ? JSON.stringify(file.typed) : "--command";
    throw new Failure(
      localized({
        en: `--runtime ${BUILTIN} runs only .java files, not ${given}. Leave it out.`,
        ko: `--runtime ${BUILTIN} 옵션은 .java 파일에만 쓸 수 있고 ${given}에는 쓸 수 없습니다. 이 옵션을 빼세요.`,
      }),
    );
  }
  if (asked === undefined) {
    try {
      toolchain.version();
      return undefined;
    } catch (error) {
      if (!(error instanceof MissingToolchain)) throw error;
      console.error(toolchain.builtin.standsIn[language]);
    }
  }
  return toolchain.builtin;
}
