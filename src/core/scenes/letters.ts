import type { Tone } from "../look.ts";
import type { Action, SceneKind, Titled } from "./kind.ts";

export interface Letter {
  text: string;
  tone?: Tone;
  /** The cursor is on it. */
  current?: boolean;
  faint?: boolean;
  action?: Action;
}

/** A line of text, a character to a box. `drawText` makes one. */
export interface LettersScene extends Titled {
  kind: "letters";
  letters: Letter[];
  /** The cursor is past the last character. */
  isAtEnd?: boolean;
}

export const letters: SceneKind<LettersScene> = {
  kind: "letters",
  examples: [
    {
      kind: "letters",
      letters: [
        { text: "(", tone: "green" },
        { text: "a", faint: true },
        { text: " " },
        { text: ")", current: true },
      ],
    },
  ],
};
