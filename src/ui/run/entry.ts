// The entry of a bundle of its own, which keeps no exports.
import { wakeFigure } from "./figure.tsx";
import { openLink, openPanel } from "./open.tsx";
import { followInput } from "./reference/follow.ts";
import { stepperAt } from "./reference/stepper.tsx";

const parts = {
  openPanel,
  openLink,
  followInput,
  wakeFigure: (island: HTMLElement, presses: Event[]): Promise<void> =>
    stepperAt(island)?.wake(presses) ?? wakeFigure(island, presses),
};

declare global {
  var puriRun: typeof parts;
}

globalThis.puriRun = parts;
