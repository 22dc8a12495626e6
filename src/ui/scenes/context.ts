import { type ComponentType, createContext } from "preact";
import type { Action, GridScene } from "../../core/scene.ts";

export interface SceneContext {
  act(action: Action): void;
  /** Changes when an unrelated timeline is loaded, so that tiles appear in place and do not slide. */
  generation: number;
  /** The reader jumped to this frame, so nothing is animated. */
  isStill?: boolean;
  /** Draws large boards. Left out for the first timeline, which must match the built HTML. */
  Canvas?: ComponentType<{ scene: GridScene; label: string }>;
}

/** The views that few pages need, by kind. Each adds itself as its module loads. */
export const addedViews: Record<string, unknown> = {};

/** What a scene knows about the player that it is drawn in. */
export const SceneContext = createContext<SceneContext>({ act: () => {}, generation: 0 });
