import { createContext } from "preact";
import type { Action } from "../../core/scene.ts";

export interface Stage {
  act(action: Action): void;
  /** Changes with the input, when tiles must be dealt afresh instead of sliding. */
  deal: number;
}

/** What a scene knows about the figure that it is drawn in. */
export const Stage = createContext<Stage>({ act: () => {}, deal: 0 });
