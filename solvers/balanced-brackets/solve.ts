import { reporter } from "puri-notes";
import type { Input } from "./problem.ts";

type State = { line: string; i: number; stack: string[] };
export type Events = Record<
  "push" | "pop" | "empty" | "mismatch" | "end",
  State
>;

export const step = reporter<Events>();

// region: check
function isBalanced(line: string): boolean {
  const stack: string[] = [];
  for (let i = 0; i < line.length; i++) {
    const c = line[i];
    if (c === "(" || c === "[") {
      stack.push(c);
      step("push", { line, i, stack });
    } else if (c === ")" || c === "]") {
      if (stack.length === 0) {
        step("empty", { line, i, stack });
        return false;
      }
      const partner = c === ")" ? "(" : "[";
      if (stack.at(-1) !== partner) {
        step("mismatch", { line, i, stack });
        return false;
      }
      stack.pop();
      step("pop", { line, i, stack });
    }
  }
  const isEmpty = stack.length === 0;
  step("end", { line, i: line.length - 1, stack });
  return isEmpty;
}
// endregion

// region: lines
export function solve({ texts }: Input): string[] {
  const answers: string[] = [];
  // main() reads the lines before ".".
  for (const line of texts) {
    answers.push(isBalanced(line) ? "yes" : "no");
  }
  return answers;
}
// endregion
