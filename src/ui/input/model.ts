import type { Field, Fields } from "../../core/format.ts";
import { generate } from "../../core/generate.ts";
import type { InputRef } from "../../core/link.ts";
import { parse, parseOrThrow, textLimit, tooLong } from "../../core/parse.ts";
import { print } from "../../core/print.ts";
import { type InputSource, presetText } from "../../core/problem.ts";
import { seeded } from "../../core/random.ts";
import { numbersIn } from "../../core/sizes.ts";
import type { Text } from "../../core/text.ts";
import { Observable } from "../observable.ts";

export interface InputState {
  /** Exactly what the reader wrote. */
  text: string;
  /** The last input that had an answer. It keeps its identity until its content changes. */
  input: Fields;
  /** What the cell editor shows. It is newer than `input` while a required rule is broken. */
  cells: Fields;
  /** Set when `input` is out of date. */
  error?: Text;
  warnings: Text[];
  preset?: string;
  /** Where `input` came from, while the text has an error. */
  good?: InputRef;
}

const UNDO_DEPTH = 100;
/** Each state holds its text and its cells, so fewer are kept of a large input. */
const UNDO_CHARACTERS = 20_000_000;

function isSame(a: Field, b: Field): boolean {
  if (typeof a !== "object" || typeof b !== "object") return a === b;
  if (Array.isArray(a))
    return (
      a.length === (b as Field[]).length && a.every((item, at) => isSame(item, (b as Field[])[at]))
    );
  return Object.keys(a).every((name) => isSame(a[name], (b as Fields)[name]));
}

function refOf({ preset, text, good }: InputState): InputRef {
  return preset === undefined ? { text, ...(good && { good }) } : { preset };
}

/** One editable input: its text and its cells in step, with undo. */
export class InputModel extends Observable {
  readonly source: InputSource;
  /** The state that the page was built with. */
  readonly opening: InputState;
  state: InputState;
  private home: InputRef;
  private past: InputState[] = [];
  private gesture: unknown;

  constructor(source: InputSource, home: InputRef = { preset: source.presets[0].id }) {
    super();
    this.source = source;
    this.home = home;
    const text = this.textOf(home) ?? "";
    const input = parseOrThrow(source.format, text);
    this.state = { text, input, cells: input, warnings: [] };
    this.state = this.open(home) ?? this.state;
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
    if (text !== this.state.text || this.state.error) this.commit(this.read(text), gesture);
  }

  edit(cells: Fields, gesture?: unknown): void {
    this.write(print(this.source.format, cells), gesture);
  }

  /** False when the reference names a preset that this input does not have, or too long a text. */
  load(ref: InputRef): boolean {
    const state = this.open(ref, ref.good && this.open(ref.good));
    if (state) this.commit(state);
    return state !== undefined;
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
    const numbers = numbersIn(this.source.format, this.state.cells);
    try {
      this.edit(generate(this.source, seeded(seed), { numbers }));
    } catch {
      this.edit(generate(this.source, seeded(seed)));
    }
  }

  undo(): void {
    this.state = this.past.pop() ?? this.state;
    this.gesture = undefined;
    this.changed();
  }

  /** Whether text of this length may enter the box. If not, the reader is told why. */
  admits(length: number): boolean {
    const { format } = this.source;
    if (length <= textLimit(format)) return true;
    this.commit({ ...this.state, error: tooLong(format) });
    return false;
  }

  private textOf(ref: InputRef): string | undefined {
    if ("text" in ref) return ref.text;
    const preset = this.source.presets.find(({ id }) => id === ref.preset);
    return preset && presetText(preset).trimEnd();
  }

  private open(ref: InputRef, before?: InputState): InputState | undefined {
    const text = this.textOf(ref);
    if (text === undefined || text.length > textLimit(this.source.format)) return;
    return this.read(text, "preset" in ref ? ref.preset : undefined, before);
  }

  private read(text: string, preset?: string, before = this.state): InputState {
    const parsed = parse(this.source.format, text);
    if (!parsed.ok) {
      const { input, cells, good = refOf(before) } = before;
      const error = parsed.error.message;
      return { text, input, cells: parsed.draft ?? cells, error, warnings: [], good };
    }
    const input = isSame(parsed.input, before.input) ? before.input : parsed.input;
    return { text, input, cells: input, warnings: parsed.warnings, preset };
  }

  private commit(state: InputState, gesture?: unknown): void {
    const continues = gesture !== undefined && gesture === this.gesture;
    if (!continues && state.text !== this.state.text) {
      let room = UNDO_CHARACTERS;
      const tooOld = this.past.findLastIndex(({ text }) => {
        room -= text.length;
        return room < 0;
      });
      this.past = [...this.past.slice(tooOld + 1), this.state].slice(-UNDO_DEPTH);
    }
    this.gesture = gesture;
    this.state = state;
    this.changed();
  }
}
