import type { JSX, TargetedPointerEvent } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { CellKind, Value } from "../../../core/format.ts";
import { overviewOf } from "../../../core/overview.ts";
import type { Position } from "../../../core/scene.ts";
import { useSay } from "../../context.ts";
import { OverviewView } from "../../scenes/Overview.tsx";
// For the styles that the large controls share.
import "./controls.ts";
import { NumberField } from "./NumberField.tsx";
import { words } from "./words.ts";

interface Props {
  rows: Value[][];
  cells: readonly CellKind[];
  /** Draws the editor for the cells in the window, whose first cell is at `origin`. */
  editor(rows: Value[][], origin: Position): JSX.Element;
}

const SIDE = 10;
/** The overview takes longer than a frame to draw, so it waits for a pause in the editing. */
const PAUSE_MS = 150;

/** Edits a large board through a window, which is moved over an overview. */
export function BoardWindow({ rows, cells, editor }: Props): JSX.Element {
  const say = useSay();
  const [wanted, move] = useState<Position>({ row: 0, column: 0 });
  const [height, width] = [rows.length, rows[0].length];
  const last = { row: Math.max(0, height - SIDE), column: Math.max(0, width - SIDE) };
  const row = Math.max(0, Math.min(wanted.row, last.row));
  const column = Math.max(0, Math.min(wanted.column, last.column));
  const inside = rows.slice(row, row + SIDE).map((line) => line.slice(column, column + SIDE));
  const [drawn, draw] = useState(rows);
  useEffect(() => {
    const timer = setTimeout(draw, PAUSE_MS, rows);
    return () => clearTimeout(timer);
  }, [rows]);
  const scene = useMemo(
    () => ({ ...overviewOf(drawn, cells), title: words.whole, small: true }),
    [drawn],
  );
  const point = (event: TargetedPointerEvent<HTMLElement>): void => {
    if (event.buttons !== 1) return;
    const box = event.currentTarget.getBoundingClientRect();
    move({
      row: Math.round(((event.clientY - box.top) / box.height) * height - SIDE / 2),
      column: Math.round(((event.clientX - box.left) / box.width) * width - SIDE / 2),
    });
  };
  const share = (cells: number, of: number): string => `${(cells / of) * 100}%`;
  const frame = {
    top: share(row + inside.length / 2, height),
    left: share(column + inside[0].length / 2, width),
    height: share(inside.length, height),
    width: share(inside[0].length, width),
  };
  return (
    <>
      <div class="board-window">
        <OverviewView scene={scene}>
          <div class="pad" onPointerDown={point} onPointerMove={point}>
            <span style={frame} />
          </div>
        </OverviewView>
        <div>
          <NumberField
            label={say(words.fromRow)}
            value={row}
            min={0}
            max={last.row}
            set={(value) => move({ row: value, column })}
          />
          <NumberField
            label={say(words.fromColumn)}
            value={column}
            min={0}
            max={last.column}
            set={(value) => move({ row, column: value })}
          />
          <p class="hint">{say(words.moveWindow)}</p>
        </div>
      </div>
      {editor(inside, { row, column })}
    </>
  );
}
