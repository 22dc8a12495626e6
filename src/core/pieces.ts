import type { CellKind, Fields, Part, Rule, Value } from "./format.ts";
import { particle } from "./particle.ts";
import type { Position } from "./scene.ts";

/** The kinds of which a part holds exactly one: a start, a goal, a marble. */
export function piecesOf(part: Part): CellKind[] {
  if (part.kind !== "grid" || "min" in part.cells) return [];
  return part.cells.filter((kind) => kind.unique);
}

export function isOnRing(rows: readonly Value[][], row: number, column: number): boolean {
  return row === 0 || column === 0 || row === rows.length - 1 || column === rows[0].length - 1;
}

export function placesWhere(
  rows: readonly Value[][],
  holds: (value: Value, row: number, column: number) => boolean,
): Position[] {
  return rows.flatMap((values, row) =>
    values.flatMap((value, column) => (holds(value, row, column) ? { row, column } : [])),
  );
}

function ringRule(name: string, ring: Value): Rule<Fields> {
  return {
    required: true,
    broken(input) {
      const rows = input[name] as Value[][];
      const [gap] = placesWhere(rows, (value, r, c) => value !== ring && isOnRing(rows, r, c));
      if (!gap) return;
      const found = `“${rows[gap.row][gap.column]}”`;
      return {
        en: `The grid's edge must be all “${ring}”, but row ${gap.row + 1}, column ${gap.column + 1} has ${found}. Change it to “${ring}”.`,
        ko: `격자의 가장자리는 모두 “${ring}” 칸이어야 하는데 ${gap.row + 1}번째 행의 ${gap.column + 1}번째 칸이 ${found}입니다. “${ring}” 칸으로 바꿔 주세요.`,
      };
    },
  };
}

function pieceRule(name: string, piece: Value): Rule<Fields> {
  return {
    required: true,
    broken(input) {
      const places = placesWhere(input[name] as Value[][], (value) => value === piece);
      if (places.length === 1) return;
      const subject = particle(`“${piece}”`, "이/가");
      if (places.length === 0) {
        return {
          en: `The grid has no “${piece}”, and it needs exactly one. Put one in a free cell, or make the grid larger.`,
          ko: `격자에 ${subject} 정확히 하나 있어야 하는데 없습니다. 빈칸에 하나 놓거나 격자를 키워 주세요.`,
        };
      }
      const { row, column } = places[1];
      return {
        en: `The grid needs exactly one “${piece}”, but row ${row + 1}, column ${column + 1} has a second. Keep only one.`,
        ko: `격자에 ${subject} 정확히 하나 있어야 하는데 ${row + 1}번째 행의 ${column + 1}번째 칸에 또 있습니다. 하나만 남겨 주세요.`,
      };
    },
  };
}

/** The rules that a grid's `ring` and its `unique` kinds stand for. */
export function impliedRules(part: Part): Rule<Fields>[] {
  if (part.kind !== "grid") return [];
  return [
    ...(part.ring === undefined ? [] : [ringRule(part.name, part.ring)]),
    ...piecesOf(part).map(({ value }) => pieceRule(part.name, value)),
  ];
}
