import type { Tone } from "../../core/look.ts";
import type { Bar, BarsScene } from "../../core/scenes/bars.ts";
import type { Titled } from "../../core/scenes/kind.ts";
import type { Text } from "../../core/text.ts";
import { indicesOf, partShown, spanAround, titled } from "./window.ts";

export interface BarsOptions extends Titled {
  /** A line across the bars. What stands above it is drawn in its tone, with its height. */
  cut?: { at: number; label?: Text; tone?: Tone };
  /** A range of heights, shaded behind the bars. */
  range?: readonly [low: number, high: number];
  /** The bar that the window follows. */
  current?: number;
  bar?(height: number, index: number): Omit<Bar, "height" | "current"> | undefined;
}

const ROOM = 40;

/** Heights from 0 up, as bars. Of more than 40, those around the current one are drawn. */
export function drawBars(heights: ArrayLike<number>, options: BarsOptions = {}): BarsScene {
  const { title, cut, range, current, bar } = options;
  const span = spanAround(heights.length, ROOM, current);
  // From all of them, so that the scale stays as the window moves.
  let top = 1;
  for (let index = 0; index < heights.length; index++) top = Math.max(top, heights[index]);
  return {
    kind: "bars",
    ...titled(title, partShown(span, heights.length, ["bars", "막대"])),
    top,
    bars: indicesOf(span).map((index) => ({
      ...bar?.(heights[index], index),
      height: heights[index],
      current: index === current,
    })),
    cut: cut && { at: cut.at, label: cut.label ?? String(cut.at), tone: cut.tone ?? "orange" },
    range,
  };
}
