import type { Titled } from "../../core/scenes/kind.ts";
import type { PileScene } from "../../core/scenes/pile.ts";
import { chipOf, type Item } from "./items.ts";

/** A stack, given bottom first as an array holds it. It keeps `room` for so many, and counts the rest. */
export function drawStack(
  items: readonly Item[],
  { title, room = 5 }: Titled & { room?: number } = {},
): PileScene {
  const after = items.length > room ? items.length - Math.max(1, room - 1) : 0;
  return { kind: "pile", title, room, after, chips: items.slice(after).map(chipOf).reverse() };
}
