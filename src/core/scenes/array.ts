import type { Tone } from "../look.ts";
import type { Text } from "../text.ts";
import { floor, stone } from "./example-looks.ts";
import type { Arrow, Band, Cell } from "./grid.ts";
import type { Marker, Position, SceneKind, Titled } from "./kind.ts";

/** A name beside a row or a column. It may stand one cell outside. */
export interface AxisMarker {
  name: string;
  tone: Tone;
  axis: "row" | "column";
  at: number;
  /** Below or on the right, and not above or on the left. */
  isAfter?: boolean;
}

/**
 * A program's array, or a window on one, with its indices and the variables that index it.
 * Positions count from the first cell shown. A cell's note is its old value.
 */
export interface ArrayScene extends Titled {
  kind: "array";
  /** For screen readers. */
  name: Text;
  cells: Cell[][];
  /** The indices of the first cell shown. */
  origin: Position;
  /** Written in place of the indices. Those of a ringed cell stand out. */
  headings?: Record<"row" | "column", string[]>;
  /** It has one dimension, so its row has no index. */
  isLine?: boolean;
  /** The side of a cell, and the room for markers before and after the rows, in rem. */
  cellSize: number;
  gutters: [number, number];
  /** Keeps room for markers above and below. */
  lanes: [boolean, boolean];
  markers?: AxisMarker[];
  rings?: Marker[];
  /** Small numbered discs, such as places in a queue. */
  badges?: Marker[];
  bands?: Band[];
  arrows?: Arrow[];
}

export const array: SceneKind<ArrayScene> = {
  kind: "array",
  verbatim: ["cells"],
  examples: [
    {
      kind: "array",
      name: "board",
      cells: [0, 1].map((row) =>
        [0, 1, 2].map((column) => ({ look: row === column ? stone : floor, text: `${column}` })),
      ),
      origin: { row: 0, column: 4 },
      cellSize: 2,
      gutters: [1.5, 0],
      lanes: [true, false],
      markers: [
        { name: "i", tone: "blue", axis: "row", at: 1 },
        { name: "j", tone: "orange", axis: "column", at: 2 },
      ],
      rings: [{ name: "i", tone: "blue", row: 1, column: 2 }],
      badges: [{ name: "1", tone: "purple", row: 0, column: 1 }],
    },
  ],
};
