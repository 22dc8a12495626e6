import { type Fields, type Format, isRange, type Range, type Value } from "./format.ts";
import { fitted, setCell, within } from "./formats/cells.ts";
import { handlersOf } from "./formats/parts.ts";
import { fieldsOf, floorOf, lengthsAt, numbersIn } from "./sizes.ts";
import type { Text } from "./text.ts";

export { blankOf, setCell } from "./formats/cells.ts";

/** A number that the reader can step up or down in the editor. */
export interface NumberControl {
  /** A named number's name, or `<part>.rows`, `<part>.columns` or `<part>.length` for a free size. */
  id: string;
  label: Text;
  value: number;
  min: number;
  max: number;
}

/** Like `setCell`, but it keeps the part's own rules, such as a grid's ring and unique values. */
export function paintCell<Input>(
  format: Format<Input>,
  input: Input,
  partName: string,
  row: number,
  column: number,
  value: Value,
): Input {
  const table = handlersOf(format).find((part) => part.table?.name === partName)?.table;
  const painted = table?.paint?.(input as Fields, row, column, value) as Input | undefined;
  return painted ?? setCell(input, partName, row, column, value);
}

/** One for each named number and each free size. Its range is the contest's, widened down to the value. */
export function numberControls<Input>(format: Format<Input>, input: Input): NumberControl[] {
  const values = input as Fields;
  const limits = fieldsOf(format, values);
  return handlersOf(format)
    .flatMap(({ fields, axes }): NumberControl[] => [
      ...Object.keys(fields).map((id) => ({
        ...limits[id],
        id,
        value: values[id] as number,
      })),
      ...axes.flatMap(({ id, label, size, length, remove }) =>
        isRange(size) && remove
          ? { ...size, id, label, value: length(values), min: Math.max(size.min, 1) }
          : [],
      ),
    ])
    .map((control) => ({ ...control, min: Math.min(control.min, control.value) }));
}

/** The input with one control set, clamped to its limits. Parts are cropped, or padded with blanks. */
export function setNumber<Input>(
  format: Format<Input>,
  input: Input,
  id: string,
  value: number,
): Input {
  const control = numberControls(format, input).find((each) => each.id === id);
  if (!control || Number.isNaN(value)) return input;
  const isNamed = id in fieldsOf(format);
  const clamped = Math.min(
    control.max,
    Math.max(isNamed ? floorOf(format, id, input as Fields) : 1, Math.round(value)),
  );
  const result = { ...input } as Fields;
  if (isNamed) result[id] = clamped;
  for (const part of handlersOf(format)) {
    // A later number may be limited by this one.
    for (const name in part.fields) {
      const { min, max } = within(part.fields[name], result) as Range;
      const isComputed = typeof part.fields[name].min === "string" && name !== id;
      result[name] = fitted(result[name] as number, { min: isComputed ? min : -Infinity, max });
    }
    const lengths = lengthsAt(part.axes, { ...numbersIn(format, result), [id]: clamped });
    Object.assign(result, part.resize?.(result, lengths));
  }
  return format.rules.reduce((repaired, rule) => {
    const repair = rule.repair ?? rule.mend;
    return repair && rule.broken(repaired) ? repair.call(rule, repaired, id) : repaired;
  }, result as Input);
}

/** @deprecated The released name of `NumberControl`. */
export type Dial = NumberControl;
/** @deprecated The released name of `numberControls`. @alias */
export const dials = numberControls;
/** @deprecated The released name of `setNumber`. @alias */
export const setDial = setNumber;
