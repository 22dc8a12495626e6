import type { Look } from "../look.ts";
import type { Text } from "../text.ts";
import { floor, piece, stone } from "./example-looks.ts";
import type { Marker, SceneKind, Titled } from "./kind.ts";

/** A board too large for cells, drawn as one block of colour a cell. */
export interface OverviewScene extends Titled {
  kind: "overview";
  rows: number;
  columns: number;
  /** An index into `palette`, for a cell counted in reading order. It runs for every cell: keep it short. */
  cell(index: number): number;
  /** Only each look's fill is drawn. */
  palette: readonly Look[];
  /** Left out, there is none: a palette may hold many shades of one thing. */
  legend?: Look[];
  markers?: Marker[];
  /** For boards that stand beside others. */
  small?: boolean;
}

function faults({ rows, columns, cell, palette }: OverviewScene): Text[] {
  for (let index = 0; index < rows * columns; index++) {
    if (!palette[cell(index)]) {
      return [
        {
          en: `Cell ${index} of an overview is ${cell(index)}. Return an index into its palette.`,
          ko: `overview 장면에서 ${index}번 칸의 값이 ${cell(index)}입니다. palette의 인덱스를 반환하세요.`,
        },
      ];
    }
  }
  return [];
}

export const overview: SceneKind<OverviewScene> = {
  kind: "overview",
  faults,
  examples: [
    {
      kind: "overview",
      title: "300 × 200 cells, with a marker",
      rows: 200,
      columns: 300,
      cell: (index) => (Math.floor(index / 300 / 20) + Math.floor((index % 300) / 20)) % 3,
      palette: [floor, stone, piece],
      legend: [floor, stone, piece],
      markers: [{ name: "here", tone: "blue", row: 90, column: 150 }],
    },
  ],
};
