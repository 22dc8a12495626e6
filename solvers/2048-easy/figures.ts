import { line } from "./figures/line.ts";
import { play } from "./figures/play.ts";
import { replay } from "./figures/replay.ts";

export const figures = { replay, play, line };
export const values = {};
