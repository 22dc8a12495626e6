import { useEffect, useState } from "preact/hooks";

/** Makes a hook for controls that few pages need. It gives undefined until they are wanted and loaded. */
function onDemand<Controls>(
  load: () => Promise<Controls>,
): (isWanted: boolean) => Controls | undefined {
  let loaded: Controls | undefined;
  return (isWanted) => {
    const [controls, setControls] = useState(loaded);
    useEffect(() => {
      if (!isWanted || controls) return;
      load().then((module) => {
        loaded = module;
        setControls(module);
      }, console.error);
    }, [isWanted]);
    return isWanted ? controls : undefined;
  };
}

export const useLargeControls = onDemand(() => import("./large/controls.ts"));
/** Apart, since it brings the overview's drawing code. */
export const useLargeBoard = onDemand(() => import("./large/BoardWindow.tsx"));
