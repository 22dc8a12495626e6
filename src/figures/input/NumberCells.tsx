import type { JSX } from "preact";
import { setCell } from "../../core/edit.ts";
import type { Range, Value } from "../../core/format.ts";
import { useSay } from "../context.ts";
import { phrases } from "../words.ts";
import type { InputModel } from "./model.ts";

interface Props {
  model: InputModel;
  name: string;
  rows: Value[][];
  range: Range;
}

/** Edits cells that hold any whole number in a range. */
export function NumberCells({ model, name, rows, range }: Props): JSX.Element {
  const say = useSay();
  const set = (row: number, column: number, field: HTMLInputElement): void => {
    if (!field.validity.valid) return;
    model.edit(setCell(model.state.cells, name, row, column, field.valueAsNumber), field);
  };
  return (
    <div class="number-cells">
      {rows.map((values, row) => (
        <div key={row} class="bar">
          {values.map((value, column) => (
            <input
              key={column}
              type="number"
              required
              {...range}
              aria-label={say(phrases.cell(`${row}`, `${column}`))}
              value={value}
              onInput={(event) => set(row, column, event.currentTarget)}
              onBlur={(event) => {
                event.currentTarget.value = String(value);
              }}
            />
          ))}
        </div>
      ))}
    </div>
  );
}
