import type { JSX } from "preact";
import { setCell } from "../../core/edit.ts";
import type { Range, Value } from "../../core/format.ts";
import type { Position } from "../../core/scene.ts";
import { useSay } from "../context.ts";
import { phrases } from "../words.ts";
import type { Editable } from "./editable.ts";
import { LONG_TEXT } from "./excerpt.ts";
import { useLargeControls } from "./use-large.ts";

interface Props {
  model: Editable;
  name: string;
  rows: Value[][];
  range?: Range;
  /** One line of cells is labelled by index. */
  isOneLine: boolean;
  /** Draws a cell's field, for values that are not whole numbers. */
  field?(at: Position, label: string): JSX.Element;
}

/** More cells than this are edited through a window. */
const MOST_CELLS = 64;

/** Edits cells that hold any whole number in a range. */
export function NumberCells({
  model,
  name,
  rows,
  range,
  isOneLine,
  field,
}: Props): JSX.Element | undefined {
  const say = useSay();
  const isLarge = rows.length * rows[0]?.length > MOST_CELLS;
  const large = useLargeControls(isLarge);
  const cell = (row: number, column: number): JSX.Element => {
    const value = rows[row][column] as number;
    const label = isOneLine ? `${name}[${column}]` : say(phrases.cell(`${row}`, `${column}`));
    const set = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
      // Too small a number may be half typed. Too large a one goes to the parser, which says why.
      if (!input.validity.valid && !input.validity.rangeOverflow) return;
      model.edit(setCell(model.state.cells, name, row, column, input.valueAsNumber), input);
    };
    return (
      // biome-ignore lint/a11y/noLabelWithoutControl: `field` gives a control
      <label key={column}>
        {isOneLine && <span class="label">{label}</span>}
        {field?.({ row, column }, label) ?? (
          <input
            type="number"
            required
            {...range}
            aria-label={isOneLine ? undefined : label}
            value={value}
            // A long input takes too long to print and read for each key.
            {...{ [model.state.text.length > LONG_TEXT ? "onChange" : "onInput"]: set }}
            onBlur={(event) => {
              event.currentTarget.value = String(value);
            }}
          />
        )}
      </label>
    );
  };
  const cells = (part: Value[][], origin = { row: 0, column: 0 }): JSX.Element => (
    <div
      class="number-cells"
      style={`--digits:${Math.max(...part.flat().map((value) => `${value}`.length))}`}
    >
      {part.map((values, row) => (
        <div key={origin.row + row} class="bar">
          {values.map((_, column) => cell(origin.row + row, origin.column + column))}
        </div>
      ))}
    </div>
  );
  return isLarge ? large && <large.CellWindow rows={rows} editor={cells} /> : cells(rows);
}
