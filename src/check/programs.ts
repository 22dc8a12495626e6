import { readFileSync } from "node:fs";
import type { Message } from "../core/messages.ts";
import { localized } from "../core/messages.ts";
import type { Text } from "../core/text.ts";
import { signatureOf } from "../languages/function/signature.ts";
import { compileProgram } from "../languages/program.ts";
import { listedLanguages, programNames, solverLanguage } from "../languages/registry.ts";
import { CompileError, type ProcessResult } from "../runtime/native/toolchain.ts";
import {
  answerOf,
  answersFile,
  compare,
  rightAnswer,
  tidy,
  unlessAlike,
  unlessRight,
  writtenCases,
} from "./answers.ts";
import type { Check, Claim } from "./check.ts";
import { type Case, quote, randomCases } from "./inputs.ts";
import { predictedCases } from "./mistakes.ts";
import { answered } from "./runs.ts";
import type { SolverFolder } from "./solver-folder.ts";
import { FIX_EITHER, IT, itWith } from "./words.ts";

/** A program that makes the mistake whose id is its argument, for mistakes that are regions. */
const SWAPPED = /^(swapped\.(java|py|cpp)|mistakes\.java)$/i;
/** This only catches a hang. */
const TIMEOUT_MS = 20_000;
/** In characters. The judge's longer tests are there to be slow. */
const SHORT_TEST = 80;

const ENDINGS: Record<Exclude<ProcessResult["status"], "finished">, Message> = {
  crashed: { en: "It crashed", ko: "실행 중에 오류가 났습니다" },
  "timed-out": {
    en: `It was still running after ${TIMEOUT_MS / 1000} s`,
    ko: `${TIMEOUT_MS / 1000}초가 지나도 끝나지 않았습니다`,
  },
  flooded: { en: "It printed without end", ko: "출력이 끝없이 이어졌습니다" },
};

/** Whether a file of a folder is the whole program of a language other than the solver's. */
export function isNativeProgram(name: string): boolean {
  return listedLanguages.some(
    (each) =>
      each !== solverLanguage &&
      programNames(each).some((own) => own.toLowerCase() === name.toLowerCase()),
  );
}

/** What a whole program prints for each case, or its function returns. `fix` is the advice if it crashes or hangs. */
export async function outputsOf(
  { problem }: SolverFolder,
  file: string,
  cases: readonly Case[],
  fix: Text,
  args: string[] = [],
): Promise<string[]> {
  const program = await compileProgram(file, undefined, signatureOf(problem.format)).catch(
    (error: unknown) => {
      if (!(error instanceof CompileError)) throw error;
      const cause = localized({
        en: "It does not compile. Fix the first error:",
        ko: "컴파일되지 않습니다. 첫 번째 오류부터 고치세요:",
      });
      throw new Error(`${cause}\n${error.message.slice(0, 2000)}`);
    },
  );
  const texts = cases.map(({ text }) => text);
  const runs = await program.run(texts, { args, timeoutMs: TIMEOUT_MS, stopsAtFault: true });
  return runs.map(({ status, stdout, stderr }, at) => {
    if (status === "finished") return tidy(stdout);
    const [{ en, ko }, input] = [ENDINGS[status], quote(cases[at])];
    const ending = localized({ en: `${en} on ${input}`, ko: `${ko}. ${input}` });
    const lines = [ending, stderr.trim().slice(-1000), localized(fix)];
    throw new Error(lines.filter(Boolean).join("\n"));
  });
}

async function verifyProgram(folder: SolverFolder, file: string): Promise<void> {
  const written = writtenCases(folder, 1).filter(
    ({ isTest, text, warning }) => !warning && !(isTest && text.length > SHORT_TEST),
  );
  const cases = await answered(folder, [...written, ...randomCases(folder.problem, 12, 3)]);
  const outputs = await outputsOf(folder, file, cases, {
    en: `Fix it to do as ${answersFile(folder)} does.`,
    ko: `${answersFile(folder)} 파일과 똑같이 동작하도록 고치세요.`,
  });
  compare(
    unlessRight(folder),
    cases,
    [IT, (_, at) => outputs[at]],
    [answersFile(folder), (each) => rightAnswer(folder, each)],
    FIX_EITHER,
  );
}

async function verifySwapped(folder: SolverFolder, file: string): Promise<void> {
  for (const mistake of folder.mistakes) {
    const { id, solve, languages, replaces } = mistake;
    if (!replaces) continue;
    if (languages && !languages.some((language) => file.endsWith(`.${language}`))) continue;
    const cases = await answered(folder, predictedCases(folder, mistake, 4));
    const fix = {
      en: `It must take a mistake's id as its argument. If "${id}" may fail here, rule the input out with "predicts".`,
      ko: `이 프로그램은 실수의 id를 인자로 받아야 합니다. "${id}" 실수가 이 입력에서 비정상 종료할 수 있다면 "predicts"로 이 입력을 제외하세요.`,
    };
    const outputs = await outputsOf(folder, file, cases, fix, [id]);
    compare(
      unlessAlike(folder),
      cases,
      [itWith(id), (_, at) => outputs[at]],
      ["mistakes.ts", (each) => answerOf(folder, `"${id}"`, solve, each)],
      {
        en: 'Make both wrong in the same way, or rule the input out with "predicts".',
        ko: '둘이 똑같이 틀리게 고치거나, "predicts"로 이 입력을 제외하세요.',
      },
    );
  }
}

export const programsAgree: Check = (folder) =>
  folder.files.flatMap((name): Claim[] => {
    const file = `${folder.path}/${name}`;
    const claim = (name: Message, verify: typeof verifyProgram): Claim[] => [
      { file, name, native: true, verify: () => verify(folder, file) },
    ];
    if (name === folder.problem.reference) return [];
    const whom =
      "source" in folder.solve
        ? answersFile(folder)
        : localized({ en: "the plain solver", ko: "기본 솔버" });
    if (isNativeProgram(name))
      return claim({ en: `agrees with ${whom}`, ko: `답이 ${whom}의 답과 같은지` }, verifyProgram);
    if (!SWAPPED.test(name) || !folder.mistakes.some(({ replaces }) => replaces)) return [];
    const isOnlyListed = name.endsWith(".java") && !/void\s+main/.test(readFileSync(file, "utf8"));
    return isOnlyListed
      ? []
      : claim(
          {
            en: "makes each mistake as mistakes.ts does",
            ko: "각 실수를 mistakes.ts와 똑같이 재현하는지",
          },
          verifySwapped,
        );
  });
