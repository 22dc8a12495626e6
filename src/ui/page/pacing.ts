import type { Pacing } from "../figure/model.ts";
import { afterPaint } from "./after-paint.ts";
import type { FolderAddress } from "./folder.ts";
import { inWorker } from "./worker-client.ts";

/** Figures out of sight wait until the typing has paused for this long. */
const PAUSE_MS = 400;

const waiting = new Map<Element, () => void>();
const visible = new Set<Element>();
let changedAt = 0;
let isScheduled = false;
let pause: ReturnType<typeof setTimeout> | undefined;

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (isIntersecting) visible.add(target);
      else visible.delete(target);
    }
    schedule();
  },
  { rootMargin: "100px" },
);

/** Refreshes one figure per paint, visible ones first, so that a long note makes no long task. */
async function schedule(): Promise<void> {
  if (isScheduled || waiting.size === 0) return;
  isScheduled = true;
  await afterPaint();
  isScheduled = false;
  const hasPaused = performance.now() - changedAt >= PAUSE_MS;
  const elements = [...waiting.keys()];
  const next = elements.find((element) => visible.has(element)) ?? (hasPaused && elements[0]);
  if (next) {
    catchUp(next);
    void schedule();
  } else {
    clearTimeout(pause);
    pause = setTimeout(schedule, PAUSE_MS);
  }
}

/** Brings a figure up to date now, as when the reader reaches for it. */
function catchUp(element: Element): void {
  const refresh = waiting.get(element);
  waiting.delete(element);
  refresh?.();
}

export function pacingFor(folder: FolderAddress, figure: string, element: Element): Pacing {
  observer.observe(element);
  for (const type of ["pointerdown", "focusin"]) {
    element.addEventListener(type, () => catchUp(element), true);
  }
  return {
    prepare: (setting) => inWorker({ folder, figure, ...setting }),
    later(refresh) {
      changedAt = performance.now();
      waiting.set(element, refresh);
      void schedule();
    },
  };
}
