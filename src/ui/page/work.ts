import { decodeLink, encodeLink, type FigureLink, type LinkState } from "../../core/link.ts";
import { isSame } from "../../core/same.ts";
import { Observable } from "../observable.ts";

/** Something on a page that a reader can change, such as the note's input or a figure. */
export interface Part {
  watch(watcher: () => void): unknown;
  /** What differs from the part as the page was built. */
  save(): FigureLink;
  /** False if some of the state made no sense and was dropped. */
  restore(state: FigureLink): boolean | Promise<boolean>;
}

interface Entry {
  part: Part;
  /** What the part last saved. It lags behind the part's state during a slow restore. */
  seen?: FigureLink;
}

/** The name of the part that is the note's own input. */
export const INPUT = "";

export const isEmpty = (state: FigureLink): boolean => Object.keys(state).length === 0;

/** The state that a link gives to the part of this name. */
export function stateIn({ input, figures }: LinkState, name: string): FigureLink {
  return (name === INPUT ? input && { input } : figures?.[name]) ?? {};
}

/** All that a reader has changed on a page, by part. It holds the state of parts that have yet to load. */
export class Work extends Observable {
  /** The listings' tab. A link holds it, but it is a preference for the whole site. */
  code?: string;
  /** Told of each change that the reader makes, and never of a restored state. */
  onEdit?: (name: string, isOfInput: boolean) => void;
  private states = new Map<string, FigureLink>();
  private readonly parts = new Map<string, Entry>();
  private displaced: LinkState = {};
  private results: (boolean | Promise<boolean>)[] = [];
  private isRestoring = false;

  get isChanged(): boolean {
    return ![...this.states.values()].every(isEmpty);
  }

  stateOf(name: string): FigureLink {
    return this.states.get(name) ?? {};
  }

  /** Gives the part its state, and from then on follows it. A part comes after those that it reads. */
  add(name: string, part: Part): void {
    const entry: Entry = { part };
    this.parts.set(name, entry);
    this.restorePart(name, entry);
    part.watch(() => {
      const state = part.save();
      if (this.isRestoring || isSame(state, entry.seen)) return;
      // The last good input of a large text becomes known later, with no edit.
      const [now, before] = [state, entry.seen].map((each) => ({ ...each?.input, good: null }));
      const isOfInput = !isSame(now, before);
      entry.seen = state;
      this.states.set(name, state);
      this.onEdit?.(name, isOfInput);
      this.changed();
    });
  }

  showCode(code: string | undefined): void {
    if (code === this.code) return;
    this.code = code;
    this.changed();
  }

  /** The state as a link has it. `figure` is the one that the link opens at. */
  save(figure?: string): LinkState {
    const changed = [...this.states].filter(([name, state]) => name !== INPUT && !isEmpty(state));
    const figures = changed.length > 0 ? Object.fromEntries(changed) : undefined;
    return { ...this.stateOf(INPUT), figure, figures, code: this.code };
  }

  /** Opens a saved state. The inputs of the work that it displaces are one Undo away. */
  restore(state: LinkState, displaced: LinkState = {}): Promise<boolean> {
    const names = [INPUT, ...Object.keys(state.figures ?? {})];
    this.states = new Map(names.map((name) => [name, stateIn(state, name)]));
    this.code = state.code ?? this.code;
    this.displaced = displaced;
    this.results = [];
    this.isRestoring = true;
    for (const [name, entry] of this.parts) this.restorePart(name, entry);
    this.isRestoring = false;
    this.changed();
    return this.isWhole();
  }

  /** False if the last restored state names a part that has not loaded, or a part dropped some of it. */
  async isWhole(): Promise<boolean> {
    const isPlaced = [...this.states.keys()].every((name) => this.parts.has(name));
    return (await Promise.all(this.results)).every(Boolean) && isPlaced;
  }

  /** Puts every part back as the page was built. It counts as an edit of them all. */
  startOver(): void {
    const names = [...this.states.keys()];
    void this.restore({});
    for (const name of names) this.onEdit?.(name, false);
  }

  /** The hash that opens the page as it now stands, or nothing if the state is too large for one. */
  link(figure?: string): string | undefined {
    const hash = encodeLink(this.save(figure));
    return decodeLink(hash)?.ok ? hash : undefined;
  }

  private restorePart(name: string, entry: Entry): void {
    const { part } = entry;
    const { input } = stateIn(this.displaced, name);
    if (input) void part.restore({ input });
    const state = this.stateOf(name);
    if (!isSame(state, part.save())) this.results.push(part.restore(state));
    entry.seen = part.save();
  }
}
