import { evaluate, mentions } from "./formats/expression.ts";
import type { Axis } from "./formats/handler.ts";
import { type FormatParts, handlersOf, type Part } from "./formats/parts.ts";
import { type Fields, isRange, type NumberField, type Size } from "./formats/values.ts";

export { cellWidth, holdsCharacters } from "./formats/cells.ts";

/** @deprecated The released name of `FormatParts`. */
export type Layout = FormatParts;

/** Every named number of a format, in the order written, with the limits that it has given `numbers`. */
export function fieldsOf(format: FormatParts, numbers: Fields = {}): Record<string, NumberField> {
  const fields: Record<string, NumberField> = {};
  const least: Fields = {};
  const most: Fields = {};
  for (const part of handlersOf(format)) {
    for (const [name, field] of Object.entries(part.fields)) {
      const min = evaluate(field.min, least, most);
      const max = evaluate(field.max, most, least);
      fields[name] = { ...field, min, max };
      least[name] = numbers[name] ?? min;
      most[name] = numbers[name] ?? max;
    }
  }
  return fields;
}

export function axesOf(format: FormatParts): Axis[] {
  return handlersOf(format).flatMap((part) => part.axes);
}

/** The length of each axis, given the named numbers and, by the axes' ids, the free sizes. */
export function lengthsAt(axes: Axis[], sizes: Fields, subtracted = sizes): number[] {
  return axes.map(({ id, size }) =>
    isRange(size)
      ? ((sizes[id] as number) ?? size.max)
      : Math.max(0, evaluate(size, sizes, subtracted)),
  );
}

/** The named numbers of an input, and its free sizes by their ids. */
export function numbersIn(format: FormatParts, input: Fields): Record<string, number> {
  return Object.fromEntries([
    ...Object.keys(fieldsOf(format)).map((name) => [name, input[name]]),
    ...axesOf(format).flatMap(({ id, size, length }) =>
      isRange(size) ? [[id, length(input)]] : [],
    ),
  ]);
}

/** @deprecated Use the `axes` of the part's handler. */
export function sizesOf(part: Part): Size[] {
  return axesOf({ parts: [part] }).map(({ size }) => size);
}

export function isSize(format: FormatParts, name: string): boolean {
  return axesOf(format).some(({ size }) => mentions(size, name));
}

/** The least that a named number may be: a size can go below the contest's minimum. */
export function floorOf(format: FormatParts, name: string, numbers?: Fields): number {
  const { min } = fieldsOf(format, numbers)[name];
  return isSize(format, name) ? Math.min(min, 1) : min;
}
