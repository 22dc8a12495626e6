import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { paintCell } from "../../core/edit.ts";
import type { CellKind, Fields, Value } from "../../core/format.ts";
import type { Position } from "../../core/scene.ts";
import { useSay } from "../context.ts";
import { Button } from "../controls/Button.tsx";
import type { Handling } from "../scenes/Cells.tsx";
import { Swatch } from "../scenes/Face.tsx";
import { GridView } from "../scenes/Grid.tsx";
import { words } from "../words.ts";
import type { Editable } from "./editable.ts";
import { typedValue } from "./typed-value.ts";
import { useLargeBoard } from "./use-large.ts";

interface Props {
  model: Editable;
  name: string;
  rows: Value[][];
  kinds: readonly CellKind[];
}

/** Keys this close together in one cell spell one value. */
const SPELLING_MS = 1000;
/** With more cells a side than this, they are too small to press. */
const LONGEST_SIDE = 24;

/** Edits cells that hold one of a few kinds, with a brush or by typing. */
export function Painter({ model, name, rows, kinds }: Props): JSX.Element {
  const say = useSay();
  const brushes = kinds.filter((kind) => !kind.outsideContest);
  const blank = brushes[0];
  const [brush, setBrush] = useState(brushes[1] ?? blank);
  const stroke = useRef<{ value: Value; from?: Fields }>({ value: blank.value });
  const spelling = useRef({ cell: "", keys: "", at: 0 });
  const paint = (
    { row, column }: Position,
    value: Value,
    gesture?: unknown,
    from = model.state.cells,
  ): void => model.edit(paintCell(model.source.format, from, name, row, column, value), gesture);

  const painting: Required<Pick<Handling, "press" | "drag" | "key">> = {
    press(at) {
      const pressed = rows[at.row][at.column];
      // Pressing a unique value picks it up. Dragging it does not change the cells that it passes.
      const held = brushes.find((kind) => kind.unique && kind.value === pressed) ?? brush;
      setBrush(held);
      stroke.current = held.unique
        ? { value: held.value, from: model.areCellsBehind ? undefined : model.state.cells }
        : { value: (pressed === held.value ? blank : held).value };
      paint(at, stroke.current.value, stroke.current);
    },
    drag: (at) => paint(at, stroke.current.value, stroke.current, stroke.current.from),
    key(at, key) {
      if (key === "Delete" || key === "Backspace") {
        paint(at, blank.value);
        return true;
      }
      const cell = `${at.row} ${at.column}`;
      const last = spelling.current;
      const continues = last.cell === cell && Date.now() - last.at < SPELLING_MS;
      const typed = key.length === 1 && typedValue(brushes, continues ? last.keys : "", key);
      if (!typed) return false;
      const now = { cell, keys: typed.keys, at: Date.now() };
      spelling.current = continues ? Object.assign(last, now) : now;
      paint(at, typed.kind.value, spelling.current);
      return true;
    },
  };

  const looks = new Map(kinds.map(({ value, look }) => [value, look]));
  const board = (part: Value[][], origin: Position): JSX.Element => {
    const moved = ({ row, column }: Position): Position => ({
      row: origin.row + row,
      column: origin.column + column,
    });
    const handling: Handling = {
      origin,
      press: (at) => painting.press(moved(at)),
      drag: (at) => painting.drag(moved(at)),
      key: (at, key) => painting.key(moved(at), key),
    };
    const cells = part.map((row) => row.map((value) => ({ look: looks.get(value) ?? blank.look })));
    return <GridView scene={{ kind: "grid", title: words.cells, cells }} handling={handling} />;
  };
  const isLarge = Math.max(rows.length, rows[0]?.length ?? 0) > LONGEST_SIDE;
  const large = useLargeBoard(isLarge);
  const isNamed = brushes.length <= 5 && !brush.look.text;
  return (
    <>
      {!isLarge && board(rows, { row: 0, column: 0 })}
      {large && <large.BoardWindow rows={rows} cells={kinds} editor={board} />}
      <fieldset class="brushes bar needs-script" aria-label={say(words.brush)}>
        {brushes.map((kind) => (
          <Button
            key={kind.value}
            label={isNamed ? undefined : say(kind.look.name)}
            pressed={kind === brush}
            press={() => setBrush(kind)}
          >
            <Swatch look={kind.look} />
            {isNamed && say(kind.look.name)}
          </Button>
        ))}
      </fieldset>
      <p class="hint needs-script">{say(words.cellsHint)}</p>
    </>
  );
}
