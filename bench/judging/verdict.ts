import { answerText } from "../../src/core/problem.ts";
import type { AnsweredTest, Reference, Test } from "../../src/judge/reference.ts";
import { trialOf } from "../../src/judge/trials.ts";
import type { Outcome } from "../../src/runtime/runner.ts";

const answered = new WeakMap<Test, AnsweredTest>();

export function isAccepted({ problem, solve }: Reference, test: Test, outcome: Outcome): boolean {
  if ("source" in solve) throw new Error("The benchmark needs a solve.ts.");
  const known = answered.get(test) ?? { ...test, expected: answerText(problem, solve(test.input)) };
  answered.set(test, known);
  return trialOf(problem, known, outcome).verdict === "accepted";
}
