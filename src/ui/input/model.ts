import type { Fields } from "../../core/format.ts";
import { cellsIn } from "../../core/formats/measure.ts";
import type { InputRef } from "../../core/link.ts";
import { textLimit, tooLong } from "../../core/parse.ts";
import type { InputSource } from "../../core/problem.ts";
import { isSame } from "../../core/same.ts";
import { numbersIn } from "../../core/sizes.ts";
import { say } from "../../core/text.ts";
import { Observable } from "../observable.ts";
import { type Change, presetNamed, type Reading, readChange } from "./change.ts";
import { LONG_TEXT } from "./excerpt.ts";

export interface InputState extends Reading {
  /** The last input that had an answer. A short one keeps its identity until its content changes. */
  input: Fields;
  /** What the cell editor shows. It is newer than `input` while a required rule is broken. */
  cells: Fields;
  /** A change that is being read off the main thread, and the reference that stands until it is. */
  pending?: { change: Change; ref: InputRef };
}

/** Reads a change off the main thread. It never settles if a newer request replaces it. */
export type ReadElsewhere = (change: Change) => Promise<Reading>;

const UNDO_DEPTH = 100;
/** Each state holds its text and its cells, so fewer are kept of a large input. */
const UNDO_CHARACTERS = 20_000_000;

function refOf({ pending, preset, text, good }: InputState): InputRef {
  return pending?.ref ?? (preset === undefined ? { text, ...(good && { good }) } : { preset });
}

/** The state that a reading leads to. After an error it keeps the input from before. */
function after(before: InputState, reading: Reading): InputState {
  const { error, input = before.input, draft } = reading;
  const cells = draft ?? reading.input ?? before.cells;
  const good = error ? (reading.good ?? before.good ?? refOf(before)) : undefined;
  return { ...reading, input, cells, good };
}

/** One editable input: its text and its cells in step, with undo. */
export class InputModel extends Observable {
  readonly source: InputSource;
  /** The state that the page was built with. */
  readonly opening: InputState;
  state: InputState;
  /** Left out, as at build, every change is read at once. */
  elsewhere?: ReadElsewhere;
  private home: InputRef;
  private past: InputState[] = [];
  private gesture: unknown;

  constructor(source: InputSource, home: InputRef = { preset: source.presets[0].id }) {
    super();
    this.source = source;
    this.home = home;
    const { input, ...reading } = readChange(source, home);
    if (!input) throw new Error(say(reading.error ?? "", "en"));
    this.state = { ...reading, input, cells: input };
    this.opening = this.state;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get isHome(): boolean {
    const { home, state } = this;
    return "preset" in home ? home.preset === state.preset : home.text === state.text;
  }

  /** The shortest way to name this input in a link. */
  get ref(): InputRef {
    return refOf(this.state);
  }

  /** Changes that share a `gesture` (a burst of typing, one drag) are undone together. */
  write(text: string, gesture?: unknown): void {
    const { state } = this;
    if (text !== state.text || state.error || state.pending) this.apply({ text }, gesture);
  }

  get areCellsBehind(): boolean {
    const { pending } = this.state;
    return !!pending && !("cells" in pending.change);
  }

  edit(cells: Fields, gesture?: unknown): void {
    if (this.areCellsBehind) return;
    if (!isSame(cells, this.state.cells) || this.state.error) this.apply({ cells }, gesture);
  }

  /** False when the reference names a preset that this input does not have, or too long a text. */
  load({ good, ...ref }: InputRef): boolean {
    const isKnown = this.knows(ref);
    if (isKnown) this.apply(good && this.knows(good) ? { ...ref, good } : ref);
    return isKnown;
  }

  /** Resolves once no change is being read. */
  async settled(): Promise<void> {
    while (this.state.pending)
      await new Promise<void>((resolve) => {
        const stop = this.watch(() => resolve(stop()));
      });
  }

  /** Makes an input the one that `reset` returns to, and loads it unless the reader's own `stays`. */
  rehome(home: InputRef, stays = false): void {
    this.home = home;
    if (!stays) this.reset();
  }

  reset(): void {
    this.load(this.home);
  }

  /** A random input of the present size, or of any size when none of this size is legal. */
  randomise(seed: number): void {
    this.apply({ seed, numbers: numbersIn(this.source.format, this.state.cells) });
  }

  undo(): void {
    this.gesture = undefined;
    this.show(this.past.pop() ?? this.state);
  }

  /** Whether text of this length may enter the box. If not, the reader is told why. */
  admits(length: number): boolean {
    const { format } = this.source;
    if (length <= textLimit(format)) return true;
    this.commit({ ...this.state, error: tooLong(format) });
    return false;
  }

  private knows(ref: InputRef): boolean {
    const { source } = this;
    return "text" in ref
      ? ref.text.length <= textLimit(source.format)
      : !!presetNamed(source, ref.preset);
  }

  /** Whether reading this could hold up the page. A preset that is computed may be of any size. */
  private isHeavy(change: Change): boolean {
    if ("seed" in change) return this.state.text.length > LONG_TEXT;
    if ("cells" in change)
      return this.state.text.length + cellsIn(this.source.format, change.cells) > LONG_TEXT;
    const text = "text" in change ? change.text : presetNamed(this.source, change.preset)?.input;
    return (
      typeof text !== "string" ||
      text.length > LONG_TEXT ||
      (!!change.good && this.isHeavy(change.good))
    );
  }

  private apply(change: Change, gesture?: unknown): void {
    const before = this.state;
    if (this.elsewhere && this.isHeavy(change)) {
      const ref = "cells" in change || "seed" in change ? refOf(before) : change;
      const good = before.good ?? refOf(before);
      // What the reader typed, painted or chose shows at once.
      this.commit(
        { ...before, preset: undefined, ...change, good, pending: { change, ref } },
        gesture,
      );
      return;
    }
    const reading = readChange(this.source, change);
    if (isSame(reading.input, before.input)) reading.input = before.input;
    this.commit(after(before, reading), gesture);
  }

  private commit(state: InputState, gesture?: unknown): void {
    const continues = gesture !== undefined && gesture === this.gesture;
    if (!continues && (state.text !== this.state.text || state.pending !== this.state.pending)) {
      let room = UNDO_CHARACTERS;
      const tooOld = this.past.findLastIndex(({ text }) => {
        room -= text.length;
        return room < 0;
      });
      this.past = [...this.past.slice(tooOld + 1), this.state].slice(-UNDO_DEPTH);
    }
    this.gesture = gesture;
    this.show(state);
  }

  private show(state: InputState): void {
    this.state = state;
    this.changed();
    const { pending } = state;
    if (!pending) return;
    // If the worker fails, the change is read here instead.
    void this.elsewhere?.(pending.change)
      .catch(() => readChange(this.source, pending.change))
      .then((reading) => this.state.pending === pending && this.show(after(state, reading)));
  }
}
