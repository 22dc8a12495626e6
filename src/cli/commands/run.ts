import { Failure } from "../../core/failure.ts";
import { messageLanguage } from "../../core/messages.ts";
import { languages } from "../../core/text.ts";
import { runFile } from "../../languages/terminal.ts";
import { ToolchainError } from "../../runtime/native/toolchain.ts";
import type { Command } from "../command.ts";
import { asText } from "../judge/show.ts";
import { chooseBuiltin, FILE_HELP, readProgram, runtimeOption } from "../program-file.ts";

export default {
  operands: { "<file>": FILE_HELP },
  options: {
    runtime: runtimeOption,
    lang: {
      value: languages.join("|"),
      help: {
        en: "The language of the built-in Java's messages (default: the site's or the locale's)",
        ko: "내장 Java가 내는 메시지의 언어(기본: 사이트나 로캘의 언어)",
      },
    },
  },
  details: {
    en: [
      "The program gets standard input, and its output, errors and exit code are passed on.",
      "This is not a sandbox. Exits with 1 for a compile error, and with 2 for a usage error,",
      "a missing or broken compiler, or what the built-in Java does not support.",
    ],
    ko: [
      "프로그램에 표준 입력을 넘기고, 출력과 오류, 종료 코드를 그대로 전달합니다.",
      "샌드박스가 아닙니다. 종료 코드는 컴파일 에러이면 1이고, 사용법이 틀렸거나, 컴파일러가",
      "없거나 고장 났거나, 내장 Java가 지원하지 않는 코드이면 2입니다.",
    ],
  },

  async run([path], options) {
    const language = messageLanguage();
    const file = await readProgram(path);
    const builtin = await chooseBuiltin(file, options.runtime, language);
    try {
      const { code, message } = await runFile(path, builtin, language);
      if (message) console.error(asText(message.replaceAll(file.real, () => file.typed)));
      return code;
    } catch (error) {
      throw error instanceof ToolchainError ? new Failure(asText(error.message)) : error;
    }
  },
} satisfies Command;
