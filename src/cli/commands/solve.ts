import { Failure } from "../../core/failure.ts";
import { plainText } from "../../core/formats/plain-text.ts";
import { messageLanguage } from "../../core/messages.ts";
import { parse, textLimit, tooLong } from "../../core/parse.ts";
import { print } from "../../core/print.ts";
import { answerText, type Problem } from "../../core/problem.ts";
import type { ProgramSource } from "../../core/solver.ts";
import { type Language, languages, say, type Text } from "../../core/text.ts";
import { isAnswer } from "../../judge/is-answer.ts";
import { programLanguage, programLimitMs, runProgram } from "../../judge/program.ts";
import { noAnswer } from "../../judge/words.ts";
import { executeInThread } from "../../languages/execute.ts";
import { loadAnswerer, loadProblem } from "../../problems/loader.ts";
import { findSolver } from "../../problems/on-disk.ts";
import type { Command } from "../command.ts";
import { asText } from "../judge/show.ts";
import { projectRoot } from "../project.ts";
import { readText } from "../read-text.ts";

const END_OF_INPUT = process.platform === "win32" ? "Ctrl+Z, Enter" : "Ctrl+D";
const TERMINAL_HINT: Text = {
  en: `Type or paste the input, then press ${END_OF_INPUT} on a new line.`,
  ko: `입력을 쓰거나 붙여 넣은 뒤, 새 줄에서 ${END_OF_INPUT} 키를 누르세요.`,
};

const GUESSED_HINT: Text = {
  en: "The limits in problem.ts are still guesses. If this input is legal, correct them there.",
  ko: "problem.ts의 제한은 아직 추측한 값입니다. 올바른 입력이라면 그 파일에서 제한을 고치세요.",
};

const ANSWERED_ANYWAY: Text = {
  en: "The program was run on it all the same.",
  ko: "그래도 이 입력으로 프로그램을 실행했습니다.",
};

/** As in the page, an input that a guessed format refuses has an answer if the program gives one. */
async function outputIfAny(
  problem: Problem,
  { source }: ProgramSource,
  text: string,
): Promise<string | undefined> {
  if (!text.trim()) return undefined;
  const job = { source, input: `${text.trimEnd()}\n`, limitMs: programLimitMs(problem) };
  const outcome = await runProgram(problem, executeInThread, job);
  const isAnswered =
    outcome.status === "finished" && isAnswer(outcome, programLanguage(problem), problem.samples);
  return isAnswered ? outcome.output.trimEnd() : undefined;
}

async function outputOf(
  problem: Problem,
  { source }: ProgramSource,
  input: string,
  language: Language,
): Promise<string> {
  const limitMs = programLimitMs(problem);
  const outcome = await runProgram(problem, executeInThread, { source, input, limitMs });
  if (outcome.status === "finished") return outcome.output.trimEnd();
  throw new Failure(asText(noAnswer(problem.reference ?? "", outcome, limitMs)[language]), 1);
}

export default {
  operands: {
    "<problem>": {
      en: "The name of a folder in solvers/, or the problem's number",
      ko: "solvers/의 폴더 이름, 또는 문제 번호",
    },
    "[file]": {
      en: "The input, in UTF-8, UTF-16 or CP949 (default, or -: standard input)",
      ko: "UTF-8, UTF-16, CP949로 저장한 입력(생략하거나 -이면 표준 입력)",
    },
  },
  options: {
    lang: {
      value: languages.join("|"),
      help: {
        en: "The language of messages about the input (default: the site's or the locale's)",
        ko: "입력에 관한 메시지의 언어(기본: 사이트나 로캘의 언어)",
      },
    },
  },
  details: {
    en: [
      "Only the answer goes to standard output. An input that breaks a contest rule but can",
      "still be computed is solved, with a warning on standard error. Bad input exits with 2,",
      "and a reference program that crashes or hangs with 1. While the limits are guessed, an",
      "input that they refuse is solved too, with a warning, if the program answers it.",
    ],
    ko: [
      "표준 출력에는 답만 나옵니다. 문제의 조건에 어긋나도 계산할 수 있는 입력은 답을 내고",
      "표준 오류로 경고합니다. 종료 코드는 입력이 잘못되면 2, 정답 프로그램이 비정상 종료하거나",
      "끝나지 않으면 1입니다. 제한이 아직 추측한 값이라면, 제한을 벗어난 입력도 프로그램이",
      "답을 내는 한 경고와 함께 답을 출력합니다.",
    ],
  },

  async run([name, file = "-"]) {
    const language = messageLanguage();
    const folder = await findSolver(projectRoot, name);
    const [problem, solve] = await Promise.all([loadProblem(folder), loadAnswerer(folder)]);
    const { format } = problem;

    if (file === "-" && process.stdin.isTTY) console.error(say(TERMINAL_HINT, language));
    const takesAny = problem.guessed && "source" in solve;
    const widest = takesAny && textLimit(plainText) > textLimit(format) ? plainText : format;
    const text = await readText(file, textLimit(widest));
    if (text === undefined) throw new Failure(say(tooLong(widest), language));
    const result = parse(format, text);
    if (!result.ok) {
      const messages = [result.error.message, ...(problem.guessed ? [GUESSED_HINT] : [])];
      const refusal = messages.map((message) => say(message, language)).join("\n");
      const output = takesAny ? await outputIfAny(problem, solve, text) : undefined;
      if (output === undefined) throw new Failure(refusal);
      console.error(`${refusal}\n${say(ANSWERED_ANYWAY, language)}`);
      console.log(output);
      return 0;
    }

    for (const warning of result.warnings) console.error(say(warning, language));
    const answer =
      "source" in solve
        ? await outputOf(problem, solve, print(format, result.input), language)
        : answerText(problem, solve(result.input));
    console.log(answer);
    return 0;
  },
} satisfies Command;
