import type { ChipsScene } from "../../core/scenes/chips.ts";
import type { Titled } from "../../core/scenes/kind.ts";
import { chipOf, type Item } from "./items.ts";
import { spanAround } from "./window.ts";

const EMPTY = { text: { en: "empty", ko: "비어 있음" }, tone: "muted" } as const;

/** A queue, front first. Of more than `room` items, those around the current one are shown. */
export function drawQueue(
  items: readonly Item[],
  { title, room = 12 }: Titled & { room?: number } = {},
): ChipsScene {
  const current = items.findIndex((item) => typeof item === "object" && item.current);
  const { start, end } = spanAround(items.length, room, Math.max(0, current));
  const chips = items.length > 0 ? items.slice(start, end).map(chipOf) : [EMPTY];
  return { kind: "chips", title, chips, before: start, after: items.length - end };
}
