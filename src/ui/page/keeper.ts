import { type FigureLink, isFigureLink, type LinkState } from "../../core/link.ts";
import { isSame } from "../../core/same.ts";
import { LONG_TEXT } from "../input/excerpt.ts";
import { recall, TAB_KEY } from "../storage.ts";
import { afterPaint } from "./after-paint.ts";
import { type KeptLarge, keepLarge } from "./keep-large.ts";
import { INPUT, isEmpty, stateIn, type Work } from "./work.ts";

/** A stored state that is damaged reads as none. */
function stateFrom(text = ""): FigureLink {
  try {
    const state = JSON.parse(text);
    return isFigureLink(state) ? state : {};
  } catch {
    return {};
  }
}

/**
 * Keeps a page's work in storage, with a key for each part, and shows what other tabs store. A link
 * is shown without being stored, until the reader changes one of its inputs.
 */
export class Keeper {
  /** False while the page shows something other than what is stored: a link, or work that storage refused. */
  isKept = true;
  private readonly work: Work;
  private readonly slots = new Map<string, KeptLarge>();
  private readonly unwritten = new Set<string>();

  /** `page` is the same in every language. `names` are its parts, apart from the note's input. */
  constructor(work: Work, page: string, names: string[]) {
    this.work = work;
    for (const name of [INPUT, ...names]) {
      this.slots.set(
        name,
        keepLarge(`note:${page}:${name}`, () => this.isKept && this.open()),
      );
    }
    work.onEdit = (edited, isOfInput) => {
      const { isKept } = this;
      if (!isKept && !isOfInput) return;
      this.isKept = true;
      for (const name of isKept ? [edited] : this.slots.keys()) this.unwritten.add(name);
      const { input } = work.stateOf(edited);
      // Copying megabytes would hold up the keystroke.
      if (input && "text" in input && input.text.length > LONG_TEXT)
        void afterPaint().then(this.write);
      else this.write();
    };
    addEventListener("beforeunload", this.write);
    // Safari on iOS has only this one.
    addEventListener("pagehide", this.write);
  }

  private readonly write = (): void => {
    for (const [name, slot] of this.slots) {
      if (!this.unwritten.delete(name)) continue;
      const state = this.work.stateOf(name);
      void slot.set(isEmpty(state) ? undefined : JSON.stringify(state)).then((isStored) => {
        this.isKept &&= isStored;
      });
    }
  };

  /** Shows a link, or with none the stored work. */
  async open(link?: LinkState): Promise<void> {
    await Promise.all([...this.slots.values()].map((slot) => slot.load()));
    this.write();
    const states = [...this.slots].map(([name, { text }]) => [name, stateFrom(text)] as const);
    const [[, { input }], ...figures] = states;
    const stored = { input, figures: Object.fromEntries(figures) };
    // A link that equals the stored work, such as the language switch's, counts as stored.
    this.isKept =
      !link ||
      (states.every(([name, state]) => isSame(state, stateIn(link, name))) &&
        Object.keys(link.figures ?? {}).every((name) => this.slots.has(name)) &&
        (!link.code || link.code === recall(TAB_KEY)));
    void this.work.restore(link ?? stored, this.isKept ? {} : stored);
  }
}
