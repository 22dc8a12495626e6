import { authorFault } from "./author-faults.ts";
import { type Fields, isRange, type Range } from "./format.ts";
import { fitted, within } from "./formats/cells.ts";
import { type FormatParts, handlersOf } from "./formats/parts.ts";
import { parse } from "./parse.ts";
import { print } from "./print.ts";
import type { InputSource } from "./problem.ts";
import type { Random } from "./random.ts";
import { lengthsAt } from "./sizes.ts";
import type { Text } from "./text.ts";

export interface GenerateOptions {
  /** The name of one of the source's shapes. Left out, one is picked at random. */
  shape?: string;
  /** Named numbers, and free sizes by their ids, to keep. Each is brought within the contest's limits first. */
  numbers?: Partial<Record<string, number>>;
}

const ATTEMPTS = 1000;
/** Large inputs get fewer attempts: as many as fit in this many characters. */
const CHARACTERS = 30_000_000;

/** A shape had no legal input to give, as when the sizes are too small for its rules. */
export class NoLegalInput extends Error {}

/** A value for each named number and free size: the one to keep, within its limits, or a random one. */
export function randomNumbers(
  format: FormatParts,
  random: Random,
  kept: GenerateOptions["numbers"] = {},
): Fields {
  const numbers: Fields = {};
  const choose = (name: string, range: Range): void => {
    numbers[name] = fitted(kept[name] ?? random.integer(range.min, range.max), range);
  };
  for (const { fields, typed = {}, axes } of handlersOf(format)) {
    for (const name in fields) choose(name, within(fields[name], numbers) as Range);
    for (const name in typed) numbers[name] = typed[name].random(random);
    for (const { id, size } of axes) if (isRange(size)) choose(id, size);
  }
  return numbers;
}

/** An input that has these numbers, and is otherwise random. It may break a rule. */
export function randomParts(format: FormatParts, random: Random, numbers: Fields): Fields {
  return Object.assign(
    {},
    numbers,
    ...handlersOf(format).map((part) =>
      part.random?.(random, lengthsAt(part.axes, numbers), numbers),
    ),
  );
}

/** A random input that is legal under the contest's limits. Throws when the shapes yield none. */
export function generate<Input>(
  { format, shapes }: Pick<InputSource<Input>, "format" | "shapes">,
  random: Random,
  { shape, numbers: kept }: GenerateOptions = {},
): Input {
  const names = Object.keys(shapes);
  if (shape !== undefined && !names.includes(shape)) {
    throw new Error(authorFault("unknownShape", shape, names));
  }
  let fault: Text = "";
  let attempts = 0;
  for (let room = CHARACTERS; attempts < ATTEMPTS && room > 0; attempts++) {
    const numbers = randomNumbers(format, random, kept);
    const input = names.length
      ? shapes[shape ?? random.pick(names)](random, numbers as never)
      : (randomParts(format, random, numbers) as Input);
    const text = print(format, input);
    room -= text.length;
    const result = parse(format, text);
    if (result.ok && !result.warnings.length) return result.input;
    fault = result.ok ? result.warnings[0] : result.error.message;
  }
  throw new NoLegalInput(authorFault("noLegalInput", attempts, shape, fault), { cause: fault });
}
