import type { Problem } from "../../core/problem.ts";
import type { Language } from "../../core/text.ts";
import { signatureOf } from "../function/signature.ts";
import type { ProgrammingLanguage } from "../language.ts";
import { answerShape } from "./answer-shape.ts";
import { planOf } from "./plan.ts";
import { prompt } from "./words.ts";

/** A whole program that reads an input of this problem and prints a blank answer, or else the empty function. */
export function starter(
  problem: Pick<Problem, "format" | "samples">,
  code: Pick<ProgrammingLanguage, "starter">,
  language: Language,
): string {
  const { format } = problem;
  return code
    .starter({
      reads: planOf(format),
      answer: answerShape(problem),
      prompt: prompt[language],
      signature: signatureOf(format),
    })
    .map((line) => `${line}\n`)
    .join("");
}
