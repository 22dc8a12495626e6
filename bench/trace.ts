import type { Page } from "@playwright/test";

export const FRAME_MS = 16;
export const LONG_TASK_MS = 50;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds, as are the two lengths: by the clock, and on the processor. */
  ts: number;
  dur?: number;
  tdur?: number;
  args?: { data?: { message?: string } };
}

/** What one action cost the page's main thread, in milliseconds. */
export interface Cost {
  /** Every task from the action to the end of the frame that shows it. */
  frame: number;
  /** The longest task before the next action, or before the end. */
  longest: number;
}

const CATEGORIES = ["devtools.timeline", "disabled-by-default-devtools.timeline"];

/** Traces `act`. In the page, each action must be stamped "begin", and then "changed". */
export async function costsOf(page: Page, act: () => Promise<void>): Promise<Cost[]> {
  const browser = page.context().browser();
  if (!browser) throw new Error("The page has no browser to trace.");
  await browser.startTracing(page, { categories: CATEGORIES });
  await act();
  const all: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  all.sort((a, b) => a.ts - b.ts);
  const stamps = (message: string): TraceEvent[] =>
    all.filter(({ name, args }) => name === "TimeStamp" && args?.data?.message === message);
  const [begins, changes] = [stamps("begin"), stamps("changed")];
  return begins.map((begin, index) => {
    const own = all.filter(({ pid, tid }) => pid === begin.pid && tid === begin.tid);
    const paint = own.find(({ name, ts }) => name === "PrePaint" && ts > changes[index]?.ts);
    if (!paint) throw new Error("The trace has an action that no frame followed.");
    const tasksUntil = (end: number): number[] =>
      own
        .filter(({ name, ts, dur = 0 }) => name === "RunTask" && ts + dur >= begin.ts && ts <= end)
        .map(({ tdur, dur }) => (tdur ?? dur ?? 0) / 1000);
    return {
      frame: tasksUntil(paint.ts).reduce((sum, time) => sum + time),
      longest: Math.max(...tasksUntil(begins[index + 1]?.ts ?? Infinity)),
    };
  });
}

/** Waits until no figure is busy and the page has stopped changing. */
export function untilStill(page: Page): Promise<void> {
  return page.evaluate(async () => {
    let hasChanged = true;
    const observer = new MutationObserver(() => {
      hasChanged = true;
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
    while (hasChanged || document.querySelector("[aria-busy=true]")) {
      hasChanged = false;
      // Longer than the pause for which figures out of sight wait.
      await new Promise((resolve) => setTimeout(resolve, 900));
    }
    observer.disconnect();
  });
}
