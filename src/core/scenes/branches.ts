import type { Tone } from "../look.ts";
import type { Action, SceneKind, Titled } from "./kind.ts";

export interface PlacedNode {
  label: string;
  /** Counted in leaves from the first, and in levels from the root. */
  place: number;
  depth: number;
  /** An index in `nodes`. */
  parent?: number;
  /** Written on the edge from its parent. */
  edge?: string;
  /** It lies on the way to the current node, which is drawn in this tone. */
  wayTone?: Tone;
  tone?: Tone;
  current?: boolean;
  isFaint?: boolean;
  action?: Action;
}

/** A tree with every node in its place. `drawTree` makes one. */
export interface BranchesScene extends Titled {
  kind: "branches";
  nodes: PlacedNode[];
  /** The root is on the left, and not at the top. */
  isSideways?: boolean;
}

export const branches: SceneKind<BranchesScene> = {
  kind: "branches",
  examples: [
    {
      kind: "branches",
      nodes: [
        { label: "0", place: 0.5, depth: 0, wayTone: "blue" },
        { label: "3", place: 0, depth: 1, parent: 0, edge: "+3", wayTone: "blue", current: true },
        { label: "-3", place: 1, depth: 1, parent: 0, edge: "-3", isFaint: true },
      ],
    },
  ],
};
