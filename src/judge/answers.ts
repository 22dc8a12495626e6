// What the reference, or the model of a mistake, prints for a test.

import { Failure } from "../core/failure.ts";
import { localized } from "../core/messages.ts";
import { parse } from "../core/parse.ts";
import { print } from "../core/print.ts";
import { answerText } from "../core/problem.ts";
import type { ProgramSource } from "../core/solver.ts";
import { trimLines } from "./compare.ts";
import { isAnswer } from "./is-answer.ts";
import { programLanguage, programLimitMs, runProgram } from "./program.ts";
import type { AnsweredTest, Reference, Test } from "./reference.ts";
import { slowness } from "./time-limit.ts";

/** Gives nothing for a test on which a program crashes or hangs. */
export type Printer = (test: Test) => Promise<string | undefined>;

/** In characters. A longer input may need the whole time limit. */
const SMALL = 1000;
/** The time for a small input, before and after the program has first hung on one. */
const PATIENT_MS = 2000;
const HURRIED_MS = 300;
/** After this many hangs on small inputs, or on large ones, no more of that size are run. */
const MOST_HANGS = { small: 12, large: 2 };

function programPrinter({ problem, execute }: Reference, { source }: ProgramSource): Printer {
  if (!execute) throw new Error(`Nothing was given to run ${problem.reference} with.`);
  const hangs = { small: 0, large: 0 };
  const [machine, fullMs] = [slowness(), programLimitMs(problem)];
  return async ({ text }) => {
    const size = text.length > SMALL ? "large" : "small";
    if (hangs[size] >= MOST_HANGS[size]) return undefined;
    const limitMs = size === "large" ? fullMs : (hangs.small ? HURRIED_MS : PATIENT_MS) * machine;
    const outcome = await runProgram(problem, execute, { source, input: text, limitMs });
    const { status, fault, isLate } = outcome;
    if (status === "compile-error") {
      const line = fault?.line ? `:${fault.line}` : "";
      throw new Failure(
        localized({
          en: `The reference, ${problem.reference}${line}, does not compile: ${fault?.message}`,
          ko: `기준 프로그램이 컴파일되지 않습니다(${problem.reference}${line}): ${fault?.message}`,
        }),
      );
    }
    if (status === "time-limit" || isLate) hangs[size]++;
    return status === "finished" ? trimLines(outcome.output) : undefined;
  };
}

export function printerOf(reference: Reference, solve: Reference["solve"]): Printer {
  if ("source" in solve) return programPrinter(reference, solve);
  return async ({ input }) => answerText(reference.problem, solve(input));
}

/** Gives a test its right output, or nothing if the reference has none. */
export type Answerer = (test: Test) => Promise<AnsweredTest | undefined>;

export function answererOf(reference: Reference): Answerer {
  const { problem, solve } = reference;
  const printed = printerOf(reference, solve);
  const answerTo: Printer = async (test) => {
    const output = await printed(test);
    if (output === undefined || !("source" in solve)) return output;
    const outcome = { status: "finished", output } as const;
    return isAnswer(outcome, programLanguage(problem), problem.samples) ? output : undefined;
  };
  // A sample says its own output, so a program's runtime need not load for it.
  const samples = ("source" in solve ? problem.samples : []).flatMap(({ input, output }) => {
    const parsed = parse(problem.format, input);
    return parsed.ok
      ? { text: print(problem.format, parsed.input), output: trimLines(output) }
      : [];
  });
  const known = new Map<string, Promise<string | undefined>>(
    samples.map(({ text, output }) => [text, Promise.resolve(output)]),
  );
  return async (test) => {
    if (!known.has(test.text)) known.set(test.text, answerTo(test));
    const expected = await known.get(test.text);
    return expected === undefined ? undefined : { ...test, expected };
  };
}
