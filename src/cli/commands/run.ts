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
      help: "The language of the built-in Java's messages (default: the site's first)",
    },
  },
  details: [
    "The program gets standard input, and its output, errors and exit code are passed on.",
    "This is not a sandbox. Exits with 1 for a compile error, and with 2 for a usage error,",
    "a missing or broken compiler, or what the built-in Java does not support.",
  ].join("\n"),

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
