// Changes to rows, edges, lines, commands and cases, which keep the rest of the input in step.
import { numberControls, setNumber } from "../../../core/edit.ts";
import { type Field, type Fields, type Format, isRange, type Range } from "../../../core/format.ts";
import { mentions } from "../../../core/formats/expression.ts";
import type { PartHandler } from "../../../core/formats/handler.ts";
import { axesOf, floorOf } from "../../../core/sizes.ts";

const LONG_LIST = 10_000;

export interface SequencePart {
  name: string;
  handler: PartHandler;
}

/** The control that counts a part's items. There is none if the count is computed, as "N - 1" is. */
function counterOf({ handler }: SequencePart): string {
  const [{ id, size }] = handler.axes;
  return isRange(size) ? id : size;
}

/** How many items the editor lets a part have. */
export function countLimits(format: Format, input: Fields, part: SequencePart): Range {
  const [{ size, length }] = part.handler.axes;
  if (isRange(size)) return { min: Math.min(size.min, 1), max: size.max };
  const control = numberControls(format, input).find(({ id }) => id === size);
  if (!control) return { min: length(input), max: length(input) };
  return { min: floorOf(format, size, input), max: control.max };
}

/** Fits the other parts to a number that has just changed. */
export function settled(format: Format, input: Fields, name: string): Fields {
  return name in input ? setNumber(format, input, name, input[name] as number) : input;
}

export function withItems(
  format: Format,
  input: Fields,
  part: SequencePart,
  items: Field[],
): Fields {
  const next = part.handler.sequence?.with(input, items) ?? input;
  const isResized = items.length !== (input[part.name] as Field[]).length;
  // Settling goes through every item, which a long list is spared if nothing else has its count.
  const isAlone =
    items.length > LONG_LIST &&
    axesOf(format).filter(({ size }) => mentions(size, counterOf(part))).length === 1;
  return isResized && !isAlone ? settled(format, next, counterOf(part)) : next;
}

/** With one more item, small and legal, at the end. */
export function withNewItem(format: Format, input: Fields, part: SequencePart): Fields {
  return setNumber(format, input, counterOf(part), (input[part.name] as Field[]).length + 1);
}
