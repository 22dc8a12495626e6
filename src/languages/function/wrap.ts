// Makes a program of a reader's function. It reads the arguments, so one compilation serves every test.
import { type Language, say, type Text } from "../../core/text.ts";
import type { ClosableRunner, Outcome } from "../../runtime/runner.ts";
import { cppCaller } from "../cpp/caller.ts";
import { javaCaller } from "../java/caller.ts";
import { scriptCaller } from "../javascript/caller.ts";
import { pythonCaller } from "../python/caller.ts";
import type { LanguageId } from "../registry.ts";
import { RESULT_MARK } from "../runnable/runnable.ts";
import type { Caller, Driver, Misfit } from "./caller.ts";
import { returnedValue } from "./returned.ts";
import type { Signature } from "./signature.ts";
import { functionWords as words } from "./words.ts";

const callers: Record<LanguageId, Caller> = {
  javascript: scriptCaller(false),
  typescript: scriptCaller(true),
  python: pythonCaller,
  java: javaCaller,
  cpp: cppCaller,
};

const MARK = String.fromCharCode(RESULT_MARK);

export interface FunctionSource {
  language: { id: string };
  source: string;
  signature: Signature;
}

export interface WrappedFunction {
  source: string;
  /** How many of the lines are the reader's. */
  ownLines: number;
  /** The program's outcome as the function's: its `output` is the returned value. */
  resultOf(outcome: Outcome): Outcome;
}

const joined = (source: string, { before = "", own = source, after }: Driver): string =>
  `${before}${own}\n${after}\n`;

function misfitText({ language, signature }: FunctionSource, misfit: Misfit): Text {
  return words[misfit](signature.name, callers[language.id as LanguageId].heading(signature));
}

/** The program, or else the compile error of code that lacks the function. */
export function wrapFunction(
  given: FunctionSource,
  locale: Language,
): WrappedFunction | { refusal: Outcome } {
  const { language, source, signature } = given;
  const refusal = (misfit: Misfit): Outcome => ({
    status: "compile-error",
    output: "",
    fault: { message: say(misfitText(given, misfit), locale) },
  });
  const driver = callers[language.id as LanguageId].driver(source, signature, MARK);
  if (typeof driver === "string") return { refusal: refusal(driver) };
  const ownLines = source.split("\n").length;
  const blamesEnd = driver.alwaysCompiles || !driver.after;
  const endFault = {
    message: say(words.unfinished, locale),
    line: source.trimEnd().split("\n").length,
  };

  function resultOf(outcome: Outcome): Outcome {
    const { status, output, fault, hint } = outcome;
    const isDrivers = (fault?.line ?? 0) > ownLines;
    if (status === "compile-error" && isDrivers) {
      return blamesEnd ? { ...outcome, fault: endFault } : refusal("misshapen");
    }
    const at = output.lastIndexOf(MARK);
    const printed = at < 0 ? output : output.slice(0, at);
    const result = { ...outcome, output: "", printed };
    if (status !== "finished") {
      return fault && isDrivers ? { ...result, fault: { message: fault.message } } : result;
    }
    const crash = (text: Text): Outcome => ({
      ...result,
      status: "runtime-error",
      fault: { message: say(text, locale) },
    });
    if (at < 0) return crash(words.neverReturned(signature.name));
    const [returned] = output.slice(at + 1).split(/\r?\n/, 1);
    if (returned === "missing" || returned === "misshapen") return refusal(returned);
    if (returned === "inputTaken") return crash(words.inputTaken);
    return {
      ...result,
      output: returnedValue(returned),
      hint: returned === "null" ? { text: words.returnedNothing(signature.name) } : hint,
    };
  }
  return { source: joined(source, driver), ownLines, resultOf };
}

/** A runner whose output is the value that the function returns. `open` makes one for a whole program. */
export async function functionRunner(
  given: FunctionSource,
  locale: Language,
  open: (source: string) => Promise<ClosableRunner>,
): Promise<ClosableRunner> {
  const wrapped = wrapFunction(given, locale);
  if ("refusal" in wrapped) return { concurrency: 1, run: async () => wrapped.refusal, close() {} };
  const runner = await open(wrapped.source);
  return { ...runner, run: async (...job) => wrapped.resultOf(await runner.run(...job)) };
}

/** A file that needs nothing of Puri: it reads the arguments, one a line, and prints the returned value. */
export function standaloneProgram(given: FunctionSource): { source: string } | { error: Text } {
  const caller = callers[given.language.id as LanguageId];
  const driver = caller.driver(given.source, given.signature, "");
  if (typeof driver === "string") return { error: misfitText(given, driver) };
  return { source: (caller.standalone ?? joined)(given.source, driver) };
}
