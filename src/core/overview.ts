import { type CellKind, isRange, type Range, type Value } from "./format.ts";
import type { Look } from "./look.ts";
import type { OverviewScene } from "./scene.ts";

const SHADES = 8;

/** A grid of an input as an overview: each kind in its own colour, or a range from pale to deep. */
export function overviewOf(
  rows: readonly Value[][],
  cells: Range | readonly CellKind[],
): OverviewScene {
  const columns = rows[0].length;
  const at = (index: number): Value => rows[(index / columns) | 0][index % columns];
  const size = { kind: "overview", rows: rows.length, columns } as const;
  if (!isRange(cells)) {
    const values = cells.map(({ value }) => value);
    const palette = cells.map(({ look }) => look);
    return { ...size, palette, cell: (index) => values.indexOf(at(index)) };
  }
  const palette = Array.from({ length: SHADES }, (_, shade): Look => {
    const share = Math.round((shade / (SHADES - 1)) * 100);
    return { name: `${share}%`, fill: `color-mix(in oklab,var(--accent) ${share}%,var(--floor))` };
  });
  const perValue = (SHADES - 1) / Math.max(1, cells.max - cells.min);
  const cell = (index: number): number => Math.round((Number(at(index)) - cells.min) * perValue);
  return { ...size, palette, cell };
}
