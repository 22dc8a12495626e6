import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Value } from "../../../core/format.ts";
import type { Position } from "../../../core/scene.ts";
import { useSay } from "../../context.ts";
import { Stepper } from "../../controls/Stepper.tsx";
import { words } from "./words.ts";

interface Props {
  rows: Value[][];
  /** Draws the editor for the cells in the window, whose first cell is at `origin`. */
  editor(rows: Value[][], origin: Position): JSX.Element;
}

/** Edits a long list, or a large grid of numbers, a few fields at a time. */
export function CellWindow({ rows, editor }: Props): JSX.Element {
  const say = useSay();
  const [wanted, move] = useState<Position>({ row: 0, column: 0 });
  const isLine = rows.length === 1;
  const [height, width] = isLine ? [1, 12] : [6, 4];
  const last = { row: rows.length - height, column: rows[0].length - width };
  const [row, column] = (["row", "column"] as const).map((axis) =>
    Math.max(0, Math.min(wanted[axis], last[axis])),
  );
  const inside = rows.slice(row, row + height).map((line) => line.slice(column, column + width));
  return (
    <>
      {editor(inside, { row, column })}
      <div class="bar">
        {last.row > 0 && (
          <Stepper
            label={say(words.fromRow)}
            {...{ value: row, min: 0, max: last.row, step: height }}
            set={(value) => move({ row: value, column })}
          />
        )}
        {last.column > 0 && (
          <Stepper
            label={say(isLine ? words.fromIndex : words.fromColumn)}
            {...{ value: column, min: 0, max: last.column, step: width }}
            set={(value) => move({ row, column: value })}
          />
        )}
      </div>
    </>
  );
}
