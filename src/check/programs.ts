import { readFileSync } from "node:fs";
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

/** A program that makes the mistake whose id is its argument, for mistakes that are regions. */
const SWAPPED = /^(swapped\.(java|py|cpp)|mistakes\.java)$/i;
/** This only catches a hang. */
const TIMEOUT_MS = 20_000;
/** In characters. The judge's longer tests are there to be slow. */
const SHORT_TEST = 80;

const ENDINGS: Record<Exclude<ProcessResult["status"], "finished">, string> = {
  crashed: "It crashed",
  "timed-out": `It was still running after ${TIMEOUT_MS / 1000} s`,
  flooded: "It printed without end",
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
  fix: string,
  args: string[] = [],
): Promise<string[]> {
  const program = await compileProgram(file, undefined, signatureOf(problem.format)).catch(
    (error: unknown) => {
      if (!(error instanceof CompileError)) throw error;
      throw new Error(`It does not compile. Fix the first error:\n${error.message.slice(0, 2000)}`);
    },
  );
  const texts = cases.map(({ text }) => text);
  const runs = await program.run(texts, { args, timeoutMs: TIMEOUT_MS, stopsAtFault: true });
  return runs.map(({ status, stdout, stderr }, at) => {
    if (status === "finished") return tidy(stdout);
    const lines = [`${ENDINGS[status]} on ${quote(cases[at])}`, stderr.trim().slice(-1000), fix];
    throw new Error(lines.filter(Boolean).join("\n"));
  });
}

async function verifyProgram(folder: SolverFolder, file: string): Promise<void> {
  const written = writtenCases(folder, 1).filter(
    ({ label, text, warning }) =>
      !warning && !(label.startsWith("test") && text.length > SHORT_TEST),
  );
  const cases = await answered(folder, [...written, ...randomCases(folder.problem, 12, 3)]);
  const outputs = await outputsOf(
    folder,
    file,
    cases,
    `Fix it to do as ${answersFile(folder)} does.`,
  );
  compare(
    unlessRight(folder),
    cases,
    ["It", (_, at) => outputs[at]],
    [answersFile(folder), (each) => rightAnswer(folder, each)],
    "Fix the one that is wrong.",
  );
}

async function verifySwapped(folder: SolverFolder, file: string): Promise<void> {
  for (const mistake of folder.mistakes) {
    const { id, solve, languages, replaces } = mistake;
    if (!replaces) continue;
    if (languages && !languages.some((language) => file.endsWith(`.${language}`))) continue;
    const cases = await answered(folder, predictedCases(folder, mistake, 4));
    const fix = `It must take a mistake's id as its argument. If "${id}" may fail here, rule the input out with "predicts".`;
    const outputs = await outputsOf(folder, file, cases, fix, [id]);
    compare(
      unlessAlike(folder),
      cases,
      [`With "${id}" it`, (_, at) => outputs[at]],
      ["mistakes.ts", (each) => answerOf(folder, `"${id}"`, solve, each)],
      'Make both wrong in the same way, or rule the input out with "predicts".',
    );
  }
}

export const programsAgree: Check = (folder) =>
  folder.files.flatMap((name): Claim[] => {
    const file = `${folder.path}/${name}`;
    const claim = (name: string, verify: typeof verifyProgram): Claim[] => [
      { file, name, native: true, verify: () => verify(folder, file) },
    ];
    if (name === folder.problem.reference) return [];
    const whom = "source" in folder.solve ? answersFile(folder) : "the plain solver";
    if (isNativeProgram(name)) return claim(`agrees with ${whom}`, verifyProgram);
    if (!SWAPPED.test(name) || !folder.mistakes.some(({ replaces }) => replaces)) return [];
    const isOnlyListed = name.endsWith(".java") && !/void\s+main/.test(readFileSync(file, "utf8"));
    return isOnlyListed ? [] : claim("makes each mistake as mistakes.ts does", verifySwapped);
  });
