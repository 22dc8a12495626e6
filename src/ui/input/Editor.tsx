import type { ComponentChildren, JSX } from "preact";
import { handlersOf } from "../../core/formats/parts.ts";
import { fieldsOf } from "../../core/sizes.ts";
import { useSay } from "../context.ts";
import { Button } from "../controls/Button.tsx";
import { words } from "../words.ts";
import { CellEditor } from "./CellEditor.tsx";
import { added, type Editable } from "./editable.ts";
import { Messages } from "./Messages.tsx";
import type { InputModel } from "./model.ts";
import { NumberControls } from "./NumberControls.tsx";
import { TextBox } from "./TextBox.tsx";

interface Props {
  model: InputModel;
  id: string;
  label: string;
  /** Shown under the text box: the answer, or a hint. */
  children?: ComponentChildren;
}

/** Whole numbers, lists and grids, which every page can edit. */
function PlainParts({ model }: { model: Editable }): JSX.Element {
  const { format } = model.source;
  const parts = handlersOf(format);
  // Numbers that the text gives after the cells are shown below them here too.
  const firstCells = parts.findIndex((part) => part.table);
  const trailing = Object.keys(fieldsOf({ parts: format.parts.slice(firstCells) }));
  return (
    <>
      <NumberControls model={model} shown={(id) => !trailing.includes(id)} />
      {parts.map((part, key) => (
        <CellEditor key={key} model={model} part={part} />
      ))}
      <NumberControls model={model} shown={(id) => trailing.includes(id)} />
    </>
  );
}

/** An input as text and as cells, side by side and in step. */
export function Editor({ model, id, label, children }: Props): JSX.Element {
  const say = useSay();
  const { state } = model;
  const Parts = added.editorOf?.(model.source.format) ?? PlainParts;
  const lagsText = state.error !== undefined && state.cells === state.input;
  return (
    <div class="editor" aria-busy={!!state.pending || undefined}>
      <div class="editor-text">
        <div class="bar">
          <label class="label" for={id}>
            {label}
          </label>
          <span class="needs-script">
            {!model.source.format.isPlain && (
              <Button class="quiet" press={() => model.randomise(Math.random() * 2 ** 32)}>
                {say(words.random)}
              </Button>
            )}
            <Button class="quiet" press={model.canUndo && (() => model.undo())}>
              {say(words.undo)}
            </Button>
            <Button class="quiet" press={() => model.reset()}>
              {say(words.reset)}
            </Button>
          </span>
        </div>
        <TextBox model={model} id={id} />
        <Messages state={state} id={id} />
        {children}
      </div>
      <div
        class={lagsText ? "editor-cells stale" : "editor-cells"}
        // Not for typed text, since each keystroke would restyle every cell twice.
        inert={model.areCellsBehind && !("text" in (state.pending?.change ?? {}))}
      >
        {lagsText && <span class="badge">{say(words.outOfDate)}</span>}
        <Parts model={model} />
      </div>
    </div>
  );
}
