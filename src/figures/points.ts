// Distinct rows of two bounded whole numbers, seen as a board.
import { type CellKind, type Fields, isTyped, type Range } from "../core/format.ts";
import { within } from "../core/formats/cells.ts";
import type { Item } from "../core/formats/columns.ts";
import { mentions } from "../core/formats/expression.ts";
import type { RowsPart } from "../core/formats/rows.ts";
import type { Look } from "../core/look.ts";

const EMPTY: Look = { name: { en: "empty", ko: "빈칸" } };
const POINT: Look = {
  name: { en: "point", ko: "점" },
  fill: ["#cdeed8", "#1d4531"],
  ink: ["#146c3a", "#7fe0a8"],
  icon: "M12 4a8 8 0 100 16 8 8 0 000-16z",
};

const LONGEST_SIDE = 500;
/** The first column runs across, as x does, unless its name is one of these. */
const RUNS_DOWN = /^(r|row|i|y)$/i;

export interface Board {
  kinds: CellKind[];
  /** The names of the columns that run across and down. */
  across: string;
  down: string;
  /** 1 where there is a point. */
  marks(input: Fields): number[][];
  /** The points of a painted board. Those that were there keep their order. */
  points(input: Fields, marks: number[][]): Item[];
}

/** Nothing if the rows are not points, or the board would be too large. */
export function boardOf(
  { name, columns, distinct, look }: RowsPart,
  input: Fields,
): Board | undefined {
  const names = Object.keys(columns);
  const isSide = (column: string): boolean => {
    const declared = columns[column];
    if (isTyped(declared)) return false;
    const { min, max } = within(declared, input) as Range;
    const isOwn = [declared.min, declared.max].some((limit) => mentions(limit, names[0]));
    return !isOwn && max - min < LONGEST_SIDE;
  };
  if (!distinct || names.length !== 2 || !names.every(isSide)) return undefined;
  const [across, down] = RUNS_DOWN.test(names[0]) ? names.toReversed() : names;
  const [x, y] = [across, down].map((column) => within(columns[column], input) as Range);
  const pointsIn = (from: Fields): Record<string, number>[] =>
    from[name] as Record<string, number>[];
  const marks = (from: Fields): number[][] => {
    const board = Array.from({ length: y.max - y.min + 1 }, () => Array(x.max - x.min + 1).fill(0));
    for (const point of pointsIn(from)) board[point[down] - y.min][point[across] - x.min] = 1;
    return board;
  };
  return {
    kinds: [EMPTY, look ?? POINT].map((each, value) => ({ value, look: each })),
    ...{ across, down, marks },
    points(from, painted) {
      const before = marks(from);
      const kept = pointsIn(from).filter(
        (point) => painted[point[down] - y.min][point[across] - x.min],
      );
      const more = painted.flatMap((line, row): Item[] =>
        line.flatMap((mark, column): Item[] =>
          mark && !before[row][column] ? [{ [across]: x.min + column, [down]: y.min + row }] : [],
        ),
      );
      return [...kept, ...more];
    },
  };
}
