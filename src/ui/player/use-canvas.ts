import { useEffect, useState } from "preact/hooks";
import type { SceneContext } from "../scenes/context.ts";

let loaded: SceneContext["Canvas"];

const load = (): Promise<void> =>
  import("../scenes/CanvasCells.tsx").then(({ CanvasCells }) => {
    loaded = CanvasCells;
  }, console.error);

// A reader focuses a control before they change anything, which gives it time to arrive.
globalThis.document?.addEventListener("focusin", load, { once: true });

/** What draws large boards once an input has changed. Until it has loaded, they are elements. */
export function useCanvas(isWanted: boolean): SceneContext["Canvas"] {
  const [, setLoaded] = useState(false);
  useEffect(() => {
    if (isWanted && !loaded) void load().then(() => setLoaded(true));
  }, [isWanted]);
  return isWanted ? loaded : undefined;
}
