import type { Tone } from "../look.ts";
import type { Text } from "../text.ts";

/** What pressing something in a figure does. It is plain data, so a link can hold the outcome. */
export interface Action {
  /** Replaces the reader's picks: moves played, cells chosen, the attempt that is open. */
  picks?: number[];
  options?: Record<string, string | number>;
  /** Left out, the figure goes to its key frame. */
  step?: number;
}

export interface Position {
  row: number;
  column: number;
}

/**
 * A named pointer, which may stand one cell outside the grid. On a single row it is an arrow with
 * its name, and markers take turns above and below; otherwise it is a ring with a tag.
 */
export interface Marker extends Position {
  name: string;
  tone: Tone;
}

export interface Titled {
  title?: Text;
}

/**
 * A kind of scene. To add one, write its module in this folder and list it in `registry.ts`. The
 * page draws it with `ui/scenes/views/<kind>.tsx`, and never loads these values: they are for
 * `puri check` and the gallery.
 */
export interface SceneKind<S extends { kind: string }> {
  kind: S["kind"];
  /** Shown in the gallery at `/dev/scenes/`. */
  examples: S[];
  /** What is wrong with a scene, each with its fix. `faultsOf` checks a scene inside this one. */
  faults?(scene: S, faultsOf: (inner: { kind: string }) => Text[]): Text[];
  /** Properties that hold a program's own values, where `undefined` or `NaN` is not a mistake. */
  verbatim?: string[];
}
