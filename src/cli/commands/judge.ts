import { randomInt } from "node:crypto";
import { Failure } from "../../core/failure.ts";
import { localized, messageLanguage } from "../../core/messages.ts";
import { languages, say } from "../../core/text.ts";
import { judge } from "../../judge/judge.ts";
import { warningWhenOverdue } from "../../judge/overdue.ts";
import type { Report } from "../../judge/report.ts";
import { caveatsOf, leewayOf, phaseWords } from "../../judge/words.ts";
import { executeInThread } from "../../languages/execute.ts";
import { type Signature, signatureOf } from "../../languages/function/signature.ts";
import { openFileRunner, traceCrash } from "../../languages/terminal.ts";
import { loadProblem, loadReference } from "../../problems/loader.ts";
import { findSolver } from "../../problems/on-disk.ts";
import { atLatestOnExit } from "../../runtime/native/leftovers.ts";
import { commandRunner } from "../../runtime/native/open.ts";
import { ToolchainError } from "../../runtime/native/toolchain.ts";
import type { ClosableRunner } from "../../runtime/runner.ts";
import type { Command } from "../command.ts";
import { usageOf } from "../help.ts";
import { noteLink } from "../judge/note-link.ts";
import { progressLine } from "../judge/progress.ts";
import { asText, showFault, showReport } from "../judge/show.ts";
import { terminalWords } from "../judge/words.ts";
import { chooseBuiltin, FILE_HELP, readProgram, runtimeOption } from "../program-file.ts";
import { projectRoot, readSite } from "../project.ts";

const SHRINK_MS = 10_000;
const MOST_SEED = 2 ** 32 - 1;

function readSeed(given: string | true | undefined): number {
  if (given === undefined) return randomInt(1, 100_000);
  if (/^\d+$/.test(String(given)) && Number(given) <= MOST_SEED) return Number(given);
  throw new Failure(
    localized({
      en: `--seed cannot be ${JSON.stringify(given)}. Write a whole number from 0 to ${MOST_SEED}.`,
      ko: `--seed에는 ${JSON.stringify(given)} 값을 쓸 수 없습니다. 0부터 ${MOST_SEED}까지의 정수를 적으세요.`,
    }),
  );
}

/** The report, with the line of a crash in a language that prints none. */
async function traced(report: Report, path?: string, signature?: Signature): Promise<Report> {
  if (!path || report.verdict !== "runtime-error" || report.input === null) return report;
  return { ...report, fault: (await traceCrash(path, report.input, signature)) ?? report.fault };
}

export default {
  operands: {
    "<problem>": {
      en: "The name of a folder in solvers/, or the problem's number",
      ko: "solvers/의 폴더 이름, 또는 문제 번호",
    },
    "[file]": FILE_HELP,
  },
  options: {
    command: {
      value: "command",
      help: {
        en: "Run this shell command for each input, in place of a file",
        ko: "파일 대신 이 셸 명령을 입력마다 실행합니다",
      },
    },
    runtime: runtimeOption,
    seed: {
      value: "number",
      help: {
        en: "Repeat the tests of an earlier run (default: new ones)",
        ko: "이전과 같은 테스트로 채점합니다(기본: 새 테스트)",
      },
    },
    json: {
      help: {
        en: "Print only { verdict, input, expected, actual, mistake }, with any reason or caveat",
        ko: "{ verdict, input, expected, actual, mistake }와 이유, 주의 사항만 출력합니다",
      },
    },
    lang: {
      value: languages.join("|"),
      help: {
        en: "The language of the report (default: the site's or the locale's)",
        ko: "채점 결과의 언어(기본: 사이트나 로캘의 언어)",
      },
    },
  },
  details: {
    en: [
      "The tests are unofficial. This is not a sandbox: the program can do whatever you can.",
      "Progress goes to standard error. Exits with 0 when accepted, 1 for any other verdict,",
      "and 2 for a usage error or a missing or broken compiler.",
    ],
    ko: [
      "테스트는 비공식입니다. 샌드박스가 아니므로 프로그램은 사용자와 같은 권한으로 실행됩니다.",
      "진행 상황은 표준 오류로 나옵니다. 종료 코드는 맞으면 0, 그 밖의 판정이면 1이고,",
      "사용법이 틀렸거나 컴파일러가 없거나 고장 났으면 2입니다.",
    ],
  },

  async run([name, path], options) {
    const language = messageLanguage();
    // Programs read the JSON, so the words in it follow neither the locale nor PURI_LANG.
    const reportLanguage =
      options.json && !options.lang ? (await readSite()).languages[0] : language;
    const seed = readSeed(options.seed);
    const command = String(options.command ?? "").trim();
    if (Boolean(path) === Boolean(command)) {
      const fault = path
        ? localized({
            en: "Give a file or --command, not both.",
            ko: "파일과 --command 중 하나만 적으세요.",
          })
        : localized({ en: "The program is missing.", ko: "채점할 프로그램이 빠졌습니다." });
      const usage = usageOf("judge <problem> <file>", 'judge <problem> --command "…"');
      throw new Failure(`${fault}\n${usage}`);
    }
    const solver = await findSolver(projectRoot, name);
    if ((await loadProblem(solver)).judge === false) {
      throw new Failure(terminalWords[language].noJudge(solver.slug));
    }
    const otherwise = localized({
      en: 'For any other, use --command "…".',
      ko: '그 밖의 언어는 --command "…"로 채점하세요.',
    });
    const file = path ? await readProgram(path, otherwise) : undefined;
    const builtin = await chooseBuiltin(file, options.runtime, language);
    const reference = { ...(await loadReference(solver)), execute: executeInThread };
    const { mistakes, problem } = reference;

    const signature = signatureOf(reference.problem.format);
    const progress = progressLine(process.stderr);
    const clearProgress = atLatestOnExit(progress.clear);
    let runner: ClosableRunner | undefined;
    let report: Report;
    try {
      if (file) progress.show(terminalWords[language].compiling);
      runner = path
        ? await openFileRunner(path, builtin, reportLanguage, signature)
        : commandRunner(command);
      const watched = warningWhenOverdue(runner, (warning) => {
        if (!warning) return;
        progress.clear();
        console.error(say(warning, language));
      });
      report = await judge(reference, watched, {
        seed,
        shrinkMs: SHRINK_MS,
        onProgress: ({ phase, done, total }) =>
          progress.show(phaseWords[phase][language], total ? `${done}/${total}` : `${done}`),
      });
      if (!options.json) report = await traced(report, path, signature);
    } catch (error) {
      throw error instanceof ToolchainError ? new Failure(asText(error.message)) : error;
    } finally {
      runner?.close();
      clearProgress();
    }

    const { verdict, input, expected, actual, mistake } = report;
    if (options.json) {
      const { withinGuess, mayBeIllegal, skipped, samplesOnly } = report;
      const caveats = { withinGuess, mayBeIllegal, skipped, samplesOnly };
      const reason = problem.checker && report.reason && say(report.reason, reportLanguage);
      console.log(
        JSON.stringify({ verdict, input, expected, actual, mistake, reason, ...caveats }),
      );
      for (const caveat of caveatsOf(report)) console.error(say(caveat, language));
      if (report.fault)
        console.error(
          showFault(report.fault, { language, mistakes, file }, verdict === "unsupported"),
        );
    } else {
      const link = input === null ? undefined : await noteLink(solver.slug, language, input);
      console.log(
        showReport(report, { language, mistakes, file, link, leeway: leewayOf(problem) }),
      );
    }
    return verdict === "accepted" ? 0 : 1;
  },
} satisfies Command;
