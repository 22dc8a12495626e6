// How large an input is, and how large it may be.
import { axesOf, fieldsOf, isSize, lengthsAt } from "../sizes.ts";
import type { PartHandler } from "./handler.ts";
import { type FormatParts, handlersOf } from "./parts.ts";
import { type Fields, isRange } from "./values.ts";

/** A value for each named number that is a size, and for each free size by its id. */
export type Sizes = Record<string, number>;

export function sizeRanges(format: FormatParts): [name: string, min: number, max: number][] {
  return [
    ...Object.entries(fieldsOf(format)).filter(([name]) => isSize(format, name)),
    ...axesOf(format).flatMap(({ id, size }) => (isRange(size) ? [[id, size] as const] : [])),
  ].map(([name, { min, max }]) => [name, min, max]);
}

function cellsOf({ cellsAt }: PartHandler, lengths: number[]): number {
  if (lengths.length === 0) return 0;
  return cellsAt?.(lengths) ?? lengths.reduce((product, length) => product * length);
}

/** How many values an input of these sizes holds, beside its named ones. */
export function cellsAt(format: FormatParts, sizes: Sizes): number {
  return handlersOf(format).reduce(
    (sum, part) => sum + cellsOf(part, lengthsAt(part.axes, sizes)),
    0,
  );
}

/** How many values an input holds, beside its named ones. */
export function cellsIn(format: FormatParts, input: Fields): number {
  return handlersOf(format).reduce((sum, part) => {
    const lengths = (): number[] => part.axes.map((axis) => axis.length(input));
    return sum + (part.cellsIn?.(input) ?? cellsOf(part, lengths()));
  }, 0);
}

/** Whether every part can be legal at these sizes. */
export function hasRoom(format: FormatParts, sizes: Sizes): boolean {
  return handlersOf(format).every(({ axes, fits }) => fits?.(lengthsAt(axes, sizes)) ?? true);
}
