import { drawnProbes, writtenProbes } from "./probes.ts";
import type { Subject } from "./subject.ts";
import { agrees, type Suspect, standing, suspectsOf } from "./suspects.ts";
import type { Trial, Trials } from "./trials.ts";

/** Further wrong answers that a suspect must foretell, if the drawn probes hold that many. */
const CONFIRMATIONS = 6;

/**
 * The suspects that the program cannot be told from. It is run on the written probes, where a second
 * fault would show, and then wherever the suspects differ or foretell a wrong answer.
 */
export async function diagnose(subject: Subject, trials: Trials): Promise<Suspect[]> {
  let suspects = standing(suspectsOf(subject), trials.all);
  const clearsAll = (trial: Trial): boolean => {
    // Even where no suspect foretells the output, each further time-out would cost a whole limit.
    suspects = suspects.filter((each) => trial.verdict !== "time-limit" && agrees(each, trial));
    return suspects.length === 0;
  };
  if (suspects.length === 0 || (await trials.first(writtenProbes(subject), clearsAll))) return [];

  let confirmed = 0;
  for (const test of drawnProbes(subject)) {
    const isOneMistake = suspects.every(({ mistake }) => mistake === suspects[0].mistake);
    if (isOneMistake && confirmed >= CONFIRMATIONS) break;
    const outputs = new Set(suspects.flatMap((suspect) => suspect.predict(test) ?? []));
    const isWrong = [...outputs].some((output) => output !== test.expected);
    if (outputs.size < 2 && !(isWrong && confirmed < CONFIRMATIONS)) continue;
    if (trials.all.some((trial) => trial.test.text === test.text)) continue;
    if (await trials.first([test], clearsAll)) return [];
    if (isWrong) confirmed++;
  }
  return suspects;
}
