import type { Chip } from "../../core/scenes/chips.ts";
import { type Shown, written } from "./window.ts";

/** An item of a stack or a queue: a value, or a chip for one that stands out. */
export type Item = Shown | Chip;

export const chipOf = (item: Item): Chip =>
  typeof item === "object" ? item : { text: written(item) };
