// The editor of a format that has more than whole numbers, lists and grids.
import type { ComponentType, JSX } from "preact";
import { setCell } from "../../../core/edit.ts";
import { type Fields, type Format, isTyped, type Part, type Value } from "../../../core/format.ts";
import type { PartHandler } from "../../../core/formats/handler.ts";
import { handlersOf } from "../../../core/formats/parts.ts";
import { useSay } from "../../context.ts";
import { CellEditor } from "../CellEditor.tsx";
import { added, type Editable } from "../editable.ts";
import { NumberCells } from "../NumberCells.tsx";
import { NumberControls } from "../NumberControls.tsx";
import { ValueField } from "./ValueField.tsx";

export interface PartProps<P> {
  model: Editable;
  part: P;
}

/** By the kind of part. Each editor adds itself as its module loads. */
export const editors: Partial<Record<Part["kind"], ComponentType<PartProps<never>>>> = {};

/** Some of an input, seen as an input of another format. `write` puts it back into the whole. */
export function viewOf(
  model: Editable,
  format: Format,
  read: (whole: Fields) => Fields,
  write: (whole: Fields, cells: Fields) => Fields,
): Editable {
  return {
    source: { format },
    // A drag edits several times before anything is drawn again.
    get state() {
      return { cells: read(model.state.cells), text: model.state.text };
    },
    get areCellsBehind() {
      return model.areCellsBehind;
    },
    edit: (cells, gesture) => model.edit(write(model.state.cells, cells), gesture),
  };
}

/** A list or a grid, whatever its cells hold. */
export function AnyCells({ model, part }: PartProps<PartHandler>): JSX.Element {
  const { table, isOneLine } = part;
  if (!table || !isTyped(table.cells)) return <CellEditor model={model} part={part} />;
  const { name, cells } = table;
  const rows = table.rows(model.state.cells);
  return (
    <NumberCells
      {...{ model, name, rows, isOneLine }}
      field={({ row, column }, label) => (
        <ValueField
          {...{ model, label, cells }}
          value={rows[row][column]}
          changed={(value) => setCell(model.state.cells, name, row, column, value)}
        />
      )}
    />
  );
}

/** The named values of some lines. */
function Values({ model, lines }: { model: Editable; lines: PartHandler[] }): JSX.Element {
  const say = useSay();
  const typed = lines.flatMap((line) => Object.entries(line.typed ?? {}));
  return (
    <NumberControls model={model} shown={(id) => lines.some(({ fields }) => id in fields)}>
      {typed.map(([name, type]) => (
        <span key={name} class="stepper">
          <span>{say(type.label)}</span>
          <ValueField
            {...{ model, label: say(type.label), cells: type }}
            value={model.state.cells[name] as Value}
            changed={(value) => ({ ...model.state.cells, [name]: value })}
          />
        </span>
      ))}
    </NumberControls>
  );
}

/** Each part's editor, in the order of the text. Lines of named values that adjoin share a bar. */
export function Parts({ model }: { model: Editable }): JSX.Element {
  const { parts } = model.source.format;
  const handlers = handlersOf({ parts });
  return (
    <div class="parts">
      {parts.map((part, at) => {
        const PartEditor = editors[part.kind];
        if (PartEditor) return <PartEditor key={at} model={model} part={part as never} />;
        if (part.kind !== "numbers") {
          return [
            <NumberControls
              key={`sizes ${at}`}
              model={model}
              shown={(id) => handlers[at].axes.some((axis) => axis.id === id)}
            />,
            <AnyCells key={at} model={model} part={handlers[at]} />,
          ];
        }
        if (parts[at - 1]?.kind === "numbers") return null;
        const end = parts.findIndex(({ kind }, later) => later > at && kind !== "numbers");
        const lines = handlers.slice(at, end < 0 ? undefined : end);
        return <Values key={at} model={model} lines={lines} />;
      })}
    </div>
  );
}

added.editorOf = (format) => {
  const hasTypes = handlersOf(format).some(
    ({ typed = {}, table }) => Object.keys(typed).length > 0 || (table && isTyped(table.cells)),
  );
  return hasTypes || format.parts.some(({ kind }) => kind in editors) ? Parts : undefined;
};
