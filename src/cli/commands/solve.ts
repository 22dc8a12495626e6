import { Failure } from "../../core/failure.ts";
import { parse, textLimit, tooLong } from "../../core/parse.ts";
import { answerText } from "../../core/problem.ts";
import { languages, say, type Text } from "../../core/text.ts";
import { loadSolver } from "../../problems/loader.ts";
import { findSolver } from "../../problems/on-disk.ts";
import type { Command } from "../command.ts";
import { chooseLanguage, projectRoot } from "../project.ts";
import { readText } from "../read-text.ts";

const END_OF_INPUT = process.platform === "win32" ? "Ctrl+Z, Enter" : "Ctrl+D";
const TERMINAL_HINT: Text = {
  en: `Type or paste the input, then press ${END_OF_INPUT} on a new line.`,
  ko: `입력을 쓰거나 붙여 넣은 뒤, 새 줄에서 ${END_OF_INPUT} 키를 누르세요.`,
};

export default {
  operands: {
    "<problem>": "The name of a folder in solvers/, or the problem's number",
    "[file]": "The input, in UTF-8, UTF-16 or CP949 (default, or -: standard input)",
  },
  options: {
    lang: {
      value: languages.join("|"),
      help: "The language of messages about the input (default: the site's first)",
    },
  },
  details: [
    "Only the answer goes to standard output. An input that breaks a contest rule but can",
    "still be computed is solved, with a warning on standard error. Bad input exits with 2.",
  ].join("\n"),

  async run([name, file = "-"], options) {
    const language = await chooseLanguage(options.lang);
    const { problem, solve } = await loadSolver(await findSolver(projectRoot, name));
    const { format } = problem;

    if (file === "-" && process.stdin.isTTY) console.error(say(TERMINAL_HINT, language));
    const text = await readText(file, textLimit(format));
    if (text === undefined) throw new Failure(say(tooLong(format), language));
    const result = parse(format, text);
    if (!result.ok) throw new Failure(say(result.error.message, language));

    for (const warning of result.warnings) console.error(say(warning, language));
    console.log(answerText(problem, solve(result.input)));
    return 0;
  },
} satisfies Command;
