import type { Problem } from "../../core/problem.ts";
import { sameToken } from "../compare.ts";
import type { Reference } from "../reference.ts";
import { tokensOf } from "../report.ts";
import { hasTimedOut, type Trial, type Trials } from "../trials.ts";
import { type Advice, type Evidence, isWrong } from "./evidence.ts";
import { inputAdvice } from "./inputs.ts";
import { nearestPassing, type Passing } from "./nearest.ts";
import { outputAdvice, silenceAdvice } from "./output.ts";
import { survey } from "./survey.ts";
import { constantAdvice, valueAdvice } from "./values.ts";
import { outputWords } from "./words.ts";

/** These faults do not depend on the input, so they get no advice on inputs and no passing input. */
const GENERAL: readonly Advice["kind"][] = ["constant", "wrong-order", "offset", "always-crashes"];

/**
 * A survey that is cut short has too few runs to prove a pattern. It is a fixed number of small
 * runs, so only a slow program or a busy machine uses this much time.
 */
const LEAST_SURVEY_MS = 4000;

/** The trial with each value that is within the tolerance spelled as the right one is. */
function snapped(trial: Trial, tolerance: number): Trial {
  const right = tokensOf(trial.test.expected).values();
  const output = trial.outcome.output.replace(/\S+/g, (printed) => {
    const { value = "" } = right.next();
    return sameToken(value, printed, tolerance) ? value : printed;
  });
  return { ...trial, outcome: { ...trial.outcome, output } };
}

function wrongOutputAdvice(
  { format, checker, tolerance }: Problem,
  runs: Evidence,
): Advice | undefined {
  const general = constantAdvice(runs.all) ?? silenceAdvice(runs);
  // All other advice compares with the expected output, which under a checker is one of many.
  if (general || checker) return general;
  const snap = (trial: Trial): Trial =>
    tolerance === undefined ? trial : snapped(trial, tolerance);
  const evidence = {
    shown: snap(runs.shown),
    all: runs.all.map(snap),
    sample: runs.sample.map(snap),
  };
  // A function returns a value, so no advice on printing applies.
  return (
    (format.call ? undefined : outputAdvice(evidence)) ??
    valueAdvice(evidence, tolerance !== undefined)
  );
}

/** What the runs support: at most one piece on the output, and one on the inputs. */
export function adviceFrom(problem: Problem, runs: Evidence): Advice[] {
  const isJudged = ({ verdict }: Trial): boolean => verdict !== "unsupported";
  const evidence = {
    ...runs,
    all: runs.all.filter(isJudged),
    sample: runs.sample.filter(isJudged),
  };
  const onOutput = isWrong(evidence.shown) ? wrongOutputAdvice(problem, evidence) : undefined;
  if (onOutput && GENERAL.includes(onOutput.kind)) return [onOutput];
  return [onOutput, inputAdvice(problem.format, evidence)].filter((advice) => advice !== undefined);
}

/** For a failure that matches no named mistake: runs more inputs, and returns what they show. */
export async function advise(
  reference: Reference,
  trials: Trials,
  shown: Trial,
  budgetMs: number,
): Promise<{ advice: Advice[]; passing?: Passing }> {
  if (shown.verdict === "output-limit")
    return { advice: [{ kind: "flood", ...outputWords.flood }] };
  const deadline = (ms: number): (() => boolean) => {
    const end = performance.now() + ms;
    // After one time-out, each further run might take the whole limit.
    return () => performance.now() >= end || trials.all.some(hasTimedOut);
  };
  const surveyMs = Math.max(budgetMs * 0.75, LEAST_SURVEY_MS);
  const sample = await survey(reference, trials, shown, deadline(surveyMs));
  const passing = await nearestPassing(reference, trials, shown, deadline(budgetMs / 2));
  const evidence = { shown, all: trials.all, sample };
  const advice = adviceFrom(reference.problem, evidence);
  return advice.some(({ kind }) => GENERAL.includes(kind)) ? { advice } : { advice, passing };
}
