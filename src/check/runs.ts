// Runs a folder's `reference` and its edits as a page does, so that no compiler is needed.
import { quoted } from "../core/quoted.ts";
import type { ProgramSource, Solve } from "../core/solver.ts";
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

const ENDINGS: Record<Exclude<Outcome["status"], "finished">, string> = {
  "runtime-error": "crashed",
  "compile-error": "does not compile",
  "time-limit": "did not end",
  "output-limit": "printed without end",
  unsupported: "could not be run as a page runs it",
};

/** By source, then by input. */
const outcomes = new Map<string, Map<string, Outcome>>();

export const outcomeOn = ({ source }: ProgramSource, { text }: Case): Outcome | undefined =>
  outcomes.get(source)?.get(text);

/** As in "Main.java crashed at line 7 on sample 1". */
export function describeFailure(
  who: string,
  given: Case,
  { status, fault, output }: Outcome,
): string {
  const line = fault?.line ? ` at line ${fault.line}` : "";
  const input = status === "compile-error" ? "." : ` on ${quote(given)}`;
  const printed = output.trim() ? quoted(output.trim()) : "nothing";
  const ending = status === "finished" ? `printed ${printed}, unlike any sample,` : ENDINGS[status];
  return [`${who} ${ending}${line}${input}`, fault?.message.slice(0, 1000)]
    .filter(Boolean)
    .join("\n");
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
