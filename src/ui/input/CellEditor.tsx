import type { JSX } from "preact";
import type { Range } from "../../core/format.ts";
import { kindsOf, within } from "../../core/formats/cells.ts";
import type { PartHandler } from "../../core/formats/handler.ts";
import type { Editable } from "./editable.ts";
import { NumberCells } from "./NumberCells.tsx";
import { Painter } from "./Painter.tsx";

/** The editor of a list or a grid. Any other part has none. */
export function CellEditor({
  model,
  part,
}: {
  model: Editable;
  part: PartHandler;
}): JSX.Element | null {
  const { table, isOneLine } = part;
  if (!table) return null;
  const { name, declared } = table;
  const rows = table.rows(model.state.cells);
  const kinds = kindsOf(declared);
  return kinds.length > 0 ? (
    <Painter {...{ model, name, rows, kinds }} />
  ) : (
    <NumberCells
      {...{ model, name, rows, isOneLine }}
      range={within(declared, model.state.cells) as Range}
    />
  );
}
