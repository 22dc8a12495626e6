import type { Mistake } from "../core/problem.ts";
import { adviceFrom } from "./advice/advise.ts";
import type { Advice } from "./advice/evidence.ts";
import { answererOf } from "./answers.ts";
import {
  type Candidate,
  candidatesOf,
  explanations,
  namedMistake,
  prepareAll,
} from "./candidates.ts";
import { type Caveats, isDoubtful } from "./caveats.ts";
import { areAlike, type Difference, differenceOf } from "./compare.ts";
import { randomProbes, writtenProbes } from "./probes.ts";
import type { AnsweredTest, Reference, Test } from "./reference.ts";
import { trialOf } from "./trials.ts";

/** The reader runs each test by hand, so past this many, tests are added only to identify main forms. */
const SHORT = 8;
/** A list is filled up to this many with the larger probes, which also catch unlisted faults. */
const FEWEST = 6;

/** Two programs that no chosen input tells apart yet. One without a `mistake` is the correct program. */
type Lookalikes = [
  { mistake?: Mistake; predict(test: AnsweredTest): string | undefined },
  Candidate,
];

function pairsOf(candidates: Candidate[]): Lookalikes[] {
  const programs: Lookalikes[0][] = [{ predict: ({ expected }) => expected }, ...candidates];
  return candidates.flatMap((b, index) =>
    programs
      .slice(0, index + 1)
      .flatMap((a): Lookalikes[] => (a.mistake === b.mistake ? [] : [[a, b]])),
  );
}

function alikeOn(pairs: Lookalikes[], test: AnsweredTest): Lookalikes[] {
  return pairs.filter(([a, b]) => {
    const [first, second] = [a.predict(test), b.predict(test)];
    return first === undefined || second === undefined || areAlike(b.problem, test, first, second);
  });
}

/** A few small inputs whose outputs tell every named mistake from the others and from right code. */
export async function distinguishingTests(reference: Reference): Promise<AnsweredTest[]> {
  const chosen: AnsweredTest[] = [];
  /** Greedily adds the input that separates the most pairs. True if every pair ends up separated. */
  const separate = (pairs: Lookalikes[], probes: AnsweredTest[], most: number): boolean => {
    let alike = chosen.reduce(alikeOn, pairs);
    while (alike.length > 0 && chosen.length < most) {
      const [best] = probes
        .map((test) => ({ test, left: alikeOn(alike, test) }))
        .sort((a, b) => a.left.length - b.left.length || a.test.cells - b.test.cells);
      if (!best || best.left.length === alike.length) break;
      chosen.push(best.test);
      alike = best.left;
    }
    return alike.length === 0;
  };
  const candidates = candidatesOf(reference);
  const mains = candidates.filter((each, at) => each.mistake !== candidates[at - 1]?.mistake);
  const answer = answererOf(reference);
  const prepared = async (probes: Iterable<Test>): Promise<AnsweredTest[]> => {
    const tests: AnsweredTest[] = [];
    for (const probe of probes) tests.push(...[(await answer(probe)) ?? []].flat());
    await prepareAll(candidates, tests);
    // An empty box means that the input has not been run, so an empty output cannot be typed in.
    return tests.filter((test) =>
      [test.expected, ...candidates.map((each) => each.predict(test))].every(
        (output) => output?.trim() !== "",
      ),
    );
  };
  const written = await prepared(writtenProbes(reference));
  const all = pairsOf(candidates);
  const isMain = (program: Lookalikes[0]): boolean => mains.includes(program as Candidate);
  separate(pairsOf(mains), written, Infinity);
  // A main form must always be named, so no form of another mistake may look like it.
  const needed = all.filter((pair) => pair.some(isMain));
  if (!separate(needed, written, Infinity))
    separate(needed, await prepared(randomProbes(reference)), Infinity);
  separate(all, written, SHORT);
  for (const probes of [written.toReversed(), randomProbes(reference)]) {
    for (const probe of probes) {
      if (chosen.length >= FEWEST) break;
      if (!chosen.some(({ text }) => text === probe.text))
        chosen.push(...(await prepared([probe])));
    }
  }
  return chosen.sort((a, b) => a.cells - b.cells);
}

/** What can be said from outputs that the reader typed in. */
export interface OutputsDiagnosis extends Caveats {
  /** The smallest input whose output was wrong. */
  wrong?: { input: string; expected: string; actual: string } & Difference;
  /** Named only when every box is filled, since an empty one might have ruled it out. */
  mistake: string | null;
  /** The ids of the mistakes that agree with the boxes filled so far. */
  possible: string[];
  /** Given when every box is filled and no mistake is named. */
  advice: Advice[];
  isComplete: boolean;
}

/** The judge's diagnosis, for a program that the reader ran on `tests`. Blank outputs are skipped. */
export async function readOutputs(
  reference: Reference,
  tests: AnsweredTest[],
  outputs: readonly string[],
): Promise<OutputsDiagnosis> {
  const { problem } = reference;
  const trials = tests.flatMap((test, index) =>
    outputs[index]?.trim()
      ? [trialOf(problem, test, { status: "finished", output: outputs[index] })]
      : [],
  );
  const isComplete = trials.length === tests.length;
  const failure = trials.find(({ verdict }) => verdict === "wrong-answer");
  if (!failure) return { mistake: null, possible: [], advice: [], isComplete };
  const candidates = candidatesOf(reference);
  const possible = await explanations(candidates, trials);
  const mistake = isComplete ? await namedMistake(candidates, trials) : undefined;
  const evidence = { shown: failure, all: trials, sample: trials };
  const { text: input, expected } = failure.test;
  const { output } = failure.outcome;
  return {
    wrong: {
      input,
      expected,
      actual: output.trim(),
      ...differenceOf(problem, failure.test, output),
    },
    mayBeIllegal: isDoubtful(reference, failure.test),
    mistake: mistake?.id ?? null,
    possible: possible.map(({ id }) => id),
    advice: isComplete && !mistake ? adviceFrom(problem, evidence) : [],
    isComplete,
  };
}
