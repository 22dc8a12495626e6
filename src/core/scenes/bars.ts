import type { Tone } from "../look.ts";
import type { Text } from "../text.ts";
import type { Action, SceneKind, Titled } from "./kind.ts";

export interface Bar {
  height: number;
  tone?: Tone;
  current?: boolean;
  faint?: boolean;
  action?: Action;
}

/** Heights side by side. `drawBars` makes one. */
export interface BarsScene extends Titled {
  kind: "bars";
  bars: Bar[];
  /** The height at the top of the picture. */
  top: number;
  cut?: { at: number; label: Text; tone: Tone };
  range?: readonly [low: number, high: number];
}

export const bars: SceneKind<BarsScene> = {
  kind: "bars",
  examples: [
    {
      kind: "bars",
      top: 9,
      bars: [{ height: 7 }, { height: 3, faint: true }, { height: 9, current: true }],
      cut: { at: 5, label: "5", tone: "orange" },
      range: [2, 8],
    },
  ],
};
