// What a problem prints, as far as its samples show.

import { handlersOf } from "../../core/formats/parts.ts";
import { parse } from "../../core/parse.ts";
import type { Problem } from "../../core/problem.ts";
import { numberType } from "./number-type.ts";
import type { AnswerShape } from "./outline.ts";

/** More lines than this are a list, even if every sample has as many. */
const MOST_NAMED = 4;

interface Sample {
  /** The words of each line of output. */
  lines: string[][];
  /** How many cases the input has. */
  cases: number;
  /** Its named numbers and its lengths, any of which may be why the output is as long as it is. */
  sizes: unknown[];
}

function samplesOf({ format, samples }: Pick<Problem, "format" | "samples">): Sample[] {
  const handlers = handlersOf(format);
  const cases = handlers.findLast(({ sequence }) => sequence?.format)?.axes[0];
  return samples.flatMap(({ input: text, output }) => {
    const parsed = parse(format, text);
    if (!parsed.ok) return [];
    const { input } = parsed;
    const lengths = handlers.flatMap(({ axes }) => axes.map((axis) => axis.length(input)));
    return {
      lines: String(output)
        .trim()
        .split("\n")
        .map((line) => line.trim().split(/\s+/)),
      cases: cases?.length(input) ?? 1,
      sizes: [...Object.values(input), ...lengths, ...lengths.map((length) => length - 1)],
    };
  });
}

function typeOf(words: string[]): AnswerShape["type"] {
  if (!words.every((word) => /^-?\d+(\.\d+)?$/.test(word))) return "string";
  return numberType(words);
}

export function answerShape(problem: Pick<Problem, "format" | "samples">): AnswerShape {
  const samples = samplesOf(problem);
  const lines = samples.flatMap((sample) => sample.lines);
  const hasSpaces = lines.some((words) => words.length > 1);
  const valueType = typeOf(lines.flat());
  const type = hasSpaces ? "string" : valueType;
  const [count = 1, ...others] = new Set(samples.map((each) => each.lines.length / each.cases));
  if (count === 1 && others.length === 0) {
    const isList = hasSpaces && valueType !== "string";
    return isList
      ? { type: valueType, names: ["answer"], separator: " " }
      : { type, names: ["answer"] };
  }
  const followsSize = samples[0].sizes.some((_, at) =>
    samples.every(({ sizes }) => sizes[at] === count),
  );
  if (others.length > 0 || followsSize || count > MOST_NAMED || !Number.isInteger(count)) {
    return { type, names: ["answer"], separator: "\\n" };
  }
  return { type, names: Array.from({ length: count }, (_, line) => `answer${line + 1}`) };
}
