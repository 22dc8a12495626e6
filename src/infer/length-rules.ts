// A function's arrays carry their own lengths, so only a rule can tie one length to another.
import type { Language } from "../core/text.ts";
import type { Callable } from "../languages/runnable/runnable.ts";
import { Code, type Options } from "./draft.ts";
import { type Block, isOne, type Reading } from "./layout.ts";

type Arrays = Record<string, unknown[][]>;

interface Equality {
  names: string[];
  test: string;
  holds(input: Arrays): boolean;
  message: Record<Language, string>;
}

function ruleOf({ names, test, holds, message }: Equality): Options {
  const text = `({ ${names.join(", ")} }) =>
  ${test}
    ? undefined
    : { en: "${message.en}", ko: "${message.ko}" }`;
  return { broken: new Code(text, (input: Arrays) => (holds(input) ? undefined : message)) };
}

/** NaN if a number gives it, or the argument is no array. */
function freeLength({ section, lines }: Block): number {
  if (section.kind !== "table") return NaN;
  if (!isOne(section.rows)) return section.rows.kind === "open" ? lines.length : NaN;
  return section.unit === "token" && section.width.kind === "open" ? lines[0].tokens.length : NaN;
}

/** NaN unless the argument is a grid whose width the text decides. */
function freeWidth({ section, lines: [{ text, tokens }] }: Block): number {
  if (section.kind !== "table" || isOne(section.rows) || section.width.kind !== "open") return NaN;
  return section.unit === "token" ? tokens.length : text.includes(" ") ? NaN : text.length;
}

/** Arrays that are equally long in every sample are taken to be parallel, and a square grid to stay square. */
export function lengthRules({ parameters }: Callable, readings: Reading[]): Options[] {
  return parameters.flatMap<Options>(({ name }, at) => {
    const equals = (other: (blocks: Block[]) => number): boolean =>
      readings.every(({ blocks }) => freeLength(blocks[at]) === other(blocks)) &&
      readings.some(({ blocks }) => freeLength(blocks[at]) > 2);
    const twin = parameters
      .slice(0, at)
      .find((_, place) => equals((blocks) => freeLength(blocks[place])))?.name;
    if (twin) {
      return ruleOf({
        names: [twin, name],
        test: `${twin}.length === ${name}.length`,
        holds: (input) => input[twin].length === input[name].length,
        message: { en: `Make ${name} as long as ${twin}.`, ko: "두 배열의 길이를 맞춰 주세요." },
      });
    }
    if (!equals((blocks) => freeWidth(blocks[at]))) return [];
    return ruleOf({
      names: [name],
      test: `${name}.length === ${name}[0].length`,
      holds: (input) => input[name].length === input[name][0].length,
      message: { en: `Make ${name} square.`, ko: `${name}의 행과 열 수를 맞춰 주세요.` },
    });
  });
}
