import type { Look, Tone } from "../look.ts";
import type { Text } from "../text.ts";
import { floor, piece, stone, tones } from "./example-looks.ts";
import type { Action, Marker, Position, SceneKind, Titled } from "./kind.ts";

export interface Cell {
  look: Look;
  /** Replaces the look's own text or icon. */
  text?: string;
  /** Small, in the corner: an index, an order of arrival. */
  note?: string;
  /** A ring around the cell. */
  tone?: Tone;
  /** Faded, because it is not the point of this frame. */
  faint?: boolean;
  /** From 0 to 1: an overlay that deepens with the value. */
  heat?: number;
  /** Holds back a change of look by this many beats, so that a wave can be followed by eye. */
  delay?: number;
  action?: Action;
}

/** A piece that lies on the grid, and slides when its `id` is elsewhere in the next frame. */
export interface Tile extends Position {
  id: number;
  look: Look;
  /** `merged` pops, `absorbed` slides under its neighbour and fades, `lifted` hovers. */
  state?: "merged" | "absorbed" | "lifted";
}

/** A shaded block of cells. On a single row its label is written under it. */
export interface Band extends Position {
  rows: number;
  columns: number;
  tone: Tone;
  label?: Text;
}

/** An arrow from the centre of one cell to the centre of another. */
export interface Arrow {
  from: Position;
  to: Position;
  tone: Tone;
}

/** A board, or a single row of cells. */
export interface GridScene extends Titled {
  kind: "grid";
  cells: Cell[][];
  tiles?: Tile[];
  markers?: Marker[];
  bands?: Band[];
  arrows?: Arrow[];
  /** Numbers the rows and columns from 0. */
  indices?: boolean;
  legend?: Look[];
  /** For boards that stand beside others. */
  small?: boolean;
  /** Pointing at a cell, or moving the focus to it, is enough to run its action. */
  hover?: boolean;
}

function faults({ cells, tiles = [], markers = [] }: GridScene): Text[] {
  const [rows, columns] = [cells.length, cells[0]?.length ?? 0];
  const outside = (margin: number) => (at: Position) =>
    !(at.row >= -margin && at.row < rows + margin) ||
    !(at.column >= -margin && at.column < columns + margin);
  return [
    cells.some((row) => row.length !== columns) && {
      en: "A grid's rows differ in length. Pad them.",
      ko: "격자의 행마다 길이가 다릅니다. 짧은 행을 채우세요.",
    },
    cells.some((row) => [...row].some((cell) => !cell?.look)) && {
      en: "A cell has no look. Give every value one.",
      ko: "look이 없는 칸이 있습니다. 모든 값에 look을 정해 주세요.",
    },
    tiles.some(outside(0)) && {
      en: "A tile lies outside its grid. Check its row and column.",
      ko: "격자 밖에 놓인 타일이 있습니다. 행과 열을 확인하세요.",
    },
    markers.some(outside(1)) && {
      en: "A marker is over one cell outside its grid. Check its position.",
      ko: "격자에서 두 칸 이상 벗어난 마커가 있습니다. 위치를 확인하세요.",
    },
    new Set(tiles.map(({ id }) => id)).size < tiles.length && {
      en: "Two tiles share an id. Change one.",
      ko: "id가 같은 타일이 둘 있습니다. 한쪽의 id를 바꾸세요.",
    },
  ].filter((fault) => fault !== false);
}

const floors = (count: number): Cell[] => Array.from({ length: count }, () => ({ look: floor }));

export const grid: SceneKind<GridScene> = {
  kind: "grid",
  faults,
  examples: [
    {
      kind: "grid",
      title: "A row with tiles, markers and a band",
      cells: [floors(5)],
      indices: true,
      tiles: [
        { id: 0, row: 0, column: 0, look: piece },
        { id: 1, row: 0, column: 3, look: piece, state: "lifted" },
      ],
      markers: [
        { name: "left", tone: "blue", row: 0, column: 1 },
        { name: "right", tone: "orange", row: 0, column: 3 },
      ],
      bands: [{ row: 0, column: 0, rows: 1, columns: 1, tone: "green", label: "band" }],
    },
    {
      kind: "grid",
      title: "Tones, heat, notes, faint cells, a marker and an arrow",
      cells: [
        tones.map((tone) => ({ look: floor, tone })),
        tones.map((_, i) => ({ look: floor, heat: i / 5, text: `${i}` })),
        [{ look: stone }, { look: stone, faint: true }, { look: piece, note: "3" }, ...floors(3)],
      ],
      indices: true,
      markers: [{ name: "here", tone: "purple", row: 2, column: 4 }],
      arrows: [{ from: { row: 2, column: 4 }, to: { row: 2, column: 5 }, tone: "purple" }],
      legend: [floor, stone, piece],
    },
  ],
};
