// From a note's code and a reader's input to a job for any runner, and from its outcome back.
import type { Text } from "../../core/text.ts";
import { type Outcome, SOURCE_LIMIT } from "../../runtime/runner.ts";
import { parseArguments } from "./arguments.ts";
import { type Call, RESULT_MARK, type Runnable } from "./runnable.ts";
import { shapeOf } from "./shape.ts";
import { isBalanced } from "./text.ts";
import { argumentWords } from "./words.ts";

export interface PreparedRun {
  /** The author's source, unchanged, and after it any driver. */
  source: string;
  input: string;
  /** How many of the lines are the author's. */
  ownLines: number;
  /** Present if a driver calls a function. */
  call?: Call;
  /** Present if the driver is another's, such as the judge's. */
  resultOf?(outcome: Outcome): Outcome;
}

/** The error is the input's: it names the line, the cause and the fix. */
export function prepareRun(
  runnable: Runnable,
  source: string,
  typed: string,
): PreparedRun | { error: Text } {
  // A judge's input ends in a line break, and a program may count on that.
  const input = typed.replace(/\r\n?/g, "\n").replace(/(?<=[^\n])$/, "\n");
  const plain = { source, input, ownLines: source.split("\n").length };
  const shape = shapeOf(runnable, source);
  const { tried, isProgram } = shape;
  const callable = tried && "values" in parseArguments(input, tried) ? tried : shape.callable;
  const code = runnable.mask(source);
  // After an unclosed bracket, the compiler would blame the driver.
  if (!callable || (isProgram && !input.trim()) || !isBalanced(code)) return plain;
  const parsed = parseArguments(input, callable);
  if ("error" in parsed) return parsed;
  const changed = callable.isVoid ? parsed.values.findIndex(Array.isArray) : -1;
  const call = { callable, values: parsed.values, changed: changed < 0 ? undefined : changed };
  const whole = `${source}\n${runnable.driver(call, code)}\n`;
  if (whole.length > SOURCE_LIMIT) return { error: argumentWords.tooLong(SOURCE_LIMIT) };
  return { ...plain, source: whole, call };
}

/** An outcome in the author's terms: no line of the driver, and a returned value apart from prints. */
export function resultOf(prepared: PreparedRun, outcome: Outcome): Outcome {
  const { call, ownLines } = prepared;
  if (!call) return prepared.resultOf?.(outcome) ?? outcome;
  const { output, fault } = outcome;
  const mark = output.lastIndexOf(String.fromCharCode(RESULT_MARK));
  return {
    ...outcome,
    output: mark < 0 ? "" : output.slice(mark + 1).split("\n", 1)[0],
    printed: mark < 0 ? output : output.slice(0, mark),
    fault: fault?.line && fault.line > ownLines ? { message: fault.message } : fault,
  };
}
