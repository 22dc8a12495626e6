import type { Text } from "../../core/text.ts";
import type { Outcome } from "../../runtime/runner.ts";
import type { Runnable } from "./runnable.ts";
import { waitingWords as words } from "./words.ts";

/** What a program was waiting for, if it had no input or read past the end of it. */
export function waitingFor(
  runnable: Runnable,
  source: string,
  input: string,
  { status, fault, output }: Outcome,
): Text | undefined {
  const code = runnable.mask(source);
  if (status === "compile-error" || !runnable.opensInput.test(code)) return undefined;
  const lines = code.split("\n");
  const quote = (line: number): string => source.split("\n")[line - 1]?.trim() ?? "";
  const isEmpty = !input.trim();
  if (status === "runtime-error" && fault?.line) {
    const awaited = runnable.awaited(fault.message, lines[fault.line - 1] ?? "");
    if (awaited) return words.ranOut(fault.line, quote(fault.line), awaited, isEmpty);
  }
  if (!isEmpty) {
    const missing = runnable.language.missingValue?.exec(output)?.[0];
    return missing && words.printedMissing(missing);
  }
  const firstOf = (pattern: RegExp): number => lines.findIndex((line) => pattern.test(line)) + 1;
  const line = firstOf(runnable.readsValue) || firstOf(runnable.opensInput) || 1;
  return words.noInput(line, quote(line));
}
