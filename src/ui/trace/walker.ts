import { isSame } from "../../core/same.ts";
import type { Way } from "../../core/trace/moves.ts";
import type { TraceTimeline } from "../../figures/trace/timeline.ts";
import type { Move } from "../../figures/trace/tracks.ts";
import { Observable } from "../observable.ts";
import { PlayerModel } from "../player/player-model.ts";
import type { ColouredLine } from "./coloured-lines.ts";

/** As much of a traced run as it takes to play it. */
export type Playable = Pick<
  TraceTimeline,
  "length" | "keyFrame" | "frame" | "marks" | "tracks" | "move" | "outputAt" | "whyOutput"
>;

/** A place in a traced run, and the ways to move that the reader has at hand. */
export class Walker<Timeline extends Playable = Playable> extends Observable {
  readonly player: PlayerModel;
  readonly code: ColouredLine[];
  timeline: Timeline;
  /** The move that was made last, which Shift and an arrow key repeat. */
  latest?: Move;
  /** The latest move had nowhere to go from this frame. */
  blocked?: { frame: number; way: Way };
  /** A line or a variable that the reader picked, beyond the run's own tracks. */
  private picked?: Move;

  constructor(timeline: Timeline, code: ColouredLine[]) {
    super();
    this.timeline = timeline;
    this.code = code;
    this.player = new PlayerModel(timeline);
  }

  get tracks(): Move[] {
    return [...(this.picked ? [this.picked] : []), ...this.timeline.tracks];
  }

  isLatest(move: Move): boolean {
    return !!this.latest && isSame(move, this.latest);
  }

  move(way: Way, move = this.latest ?? this.tracks.at(0)): void {
    if (!move) return;
    const { timeline, player } = this;
    const frame = player.shown.step;
    // A line that is pressed is found even when it lies behind.
    const isNewLine = move.by === "visit" && !this.isLatest(move);
    const to =
      timeline.move(frame, way, move) ?? (isNewLine ? timeline.move(frame, -1, move) : undefined);
    if (!timeline.tracks.some((track) => isSame(track, move))) this.picked = move;
    this.latest = move;
    this.blocked = to === undefined ? { frame, way } : undefined;
    if (to !== undefined) player.go(to);
    this.changed();
  }
}
