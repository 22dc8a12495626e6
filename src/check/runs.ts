// Runs a folder's `reference` and its edits as a page does, so that no compiler is needed.

import type { Message } from "../core/messages.ts";
import { localized } from "../core/messages.ts";
import { quoted } from "../core/quoted.ts";
import type { ProgramSource, Solve } from "../core/solver.ts";
import type { Text } from "../core/text.ts";
import { isAnswer } from "../judge/is-answer.ts";
import { programLanguage, runProgram } from "../judge/program.ts";
import { executeInThread } from "../languages/execute.ts";
import type { Outcome } from "../runtime/runner.ts";
import { type Case, isLarge, quote } from "./inputs.ts";
import type { SolverFolder } from "./solver-folder.ts";

/** These only catch a hang. */
const LIMIT_MS = 10_000;
const LARGE_LIMIT_MS = 30_000;
/** Once the program has hung on a small input. */
const HURRIED_MS = 1000;
const MOST_HANGS = 3;

const ENDINGS: Record<Exclude<Outcome["status"], "finished">, Message> = {
  "runtime-error": { en: "crashed", ko: "실행 중에 오류가 났습니다" },
  "compile-error": { en: "does not compile", ko: "컴파일에 실패했습니다" },
  "time-limit": { en: "did not end", ko: "실행이 끝나지 않았습니다" },
  "output-limit": { en: "printed without end", ko: "출력이 끝없이 이어졌습니다" },
  unsupported: {
    en: "could not be run as a page runs it",
    ko: "실행은 페이지에서 지원하지 않습니다",
  },
};

const unlikeSamples = (output: string): Message => ({
  en: `printed ${output ? quoted(output) : "nothing"}, unlike any sample,`,
  ko: `출력이 ${output ? `${quoted(output)}인데` : "비어 있는데"}, 어느 예제의 출력과도 꼴이 다릅니다`,
});

/** By source, then by input. */
const outcomes = new Map<string, Map<string, Outcome>>();

export const outcomeOn = ({ source }: ProgramSource, { text }: Case): Outcome | undefined =>
  outcomes.get(source)?.get(text);

/** As in "Main.java crashed at line 7 on sample 1". */
export function describeFailure(
  who: Text,
  given: Case,
  { status, fault, output }: Outcome,
): string {
  const input = status === "compile-error" ? "" : quote(given);
  const { en, ko } = status === "finished" ? unlikeSamples(output.trim()) : ENDINGS[status];
  const [subject, line] = [localized(who), fault?.line];
  const ending = localized({
    en: `${subject} ${en}${line ? ` at line ${line}` : ""}${input ? ` on ${input}` : "."}`,
    ko: `${subject} ${ko}${line ? `(${line}번째 줄)` : ""}.${input && ` ${input}`}`,
  });
  return [ending, fault?.message.slice(0, 1000)].filter(Boolean).join("\n");
}

/** A program that gives the right answers is held to the judge's rule. Any other need only finish. */
export function hasOutput(
  { problem, solve: own }: SolverFolder,
  solve: ProgramSource,
  outcome: Outcome,
): boolean {
  if (solve !== own) return outcome.status === "finished";
  return isAnswer(outcome, programLanguage(problem), problem.samples);
}

/** The cases that `solve` has an output for. A program is run on them here, ahead of `answerOf`. */
export async function answered(
  folder: SolverFolder,
  cases: readonly Case[],
  solve: Solve | ProgramSource = folder.solve,
): Promise<Case[]> {
  if (!("source" in solve)) return [...cases];
  const { source } = solve;
  const known = outcomes.get(source) ?? new Map<string, Outcome>();
  outcomes.set(source, known);
  let hangs = 0;
  for (const each of cases) {
    if (known.has(each.text) || hangs >= MOST_HANGS) continue;
    const limitMs = isLarge(each) ? LARGE_LIMIT_MS : hangs > 0 ? HURRIED_MS : LIMIT_MS;
    const job = { source, input: each.text, limitMs };
    const outcome = await runProgram(folder.problem, executeInThread, job);
    known.set(each.text, outcome);
    if (outcome.status === "time-limit" || outcome.isLate) hangs++;
  }
  return cases.filter(({ text }) => {
    const outcome = known.get(text);
    return outcome && hasOutput(folder, solve, outcome);
  });
}
