import type { Format } from "../../../core/format.ts";
import type { Language } from "../../../core/text.ts";
import type { RunLanguage } from "../../runner.ts";
import { cpp } from "./cpp.ts";
import { java } from "./java.ts";
import { javascript } from "./javascript.ts";
import { planOf, type Read } from "./plan.ts";
import { python } from "./python.ts";
import { prompt } from "./words.ts";

const writers: Record<RunLanguage, (plan: Read[], prompt: string) => string[]> = {
  javascript,
  typescript: (plan, prompt) => javascript(plan, prompt, true),
  python,
  java,
  cpp,
  other: () => [],
};

/** A whole program that reads an input of this format and prints 0. */
export function starter(
  format: Pick<Format, "parts">,
  code: RunLanguage,
  language: Language,
): string {
  return writers[code](planOf(format), prompt[language])
    .map((line) => `${line}\n`)
    .join("");
}
