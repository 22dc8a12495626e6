import type { Titled } from "../../core/scenes/kind.ts";
import type { Letter, LettersScene } from "../../core/scenes/letters.ts";
import { indicesOf, partShown, spanAround, titled } from "./window.ts";

export interface TextOptions extends Titled {
  /** The index of the character that is being read. The text's length stands for its end. */
  cursor?: number;
  letter?(letter: string, index: number): Omit<Letter, "text" | "current"> | undefined;
}

const ROOM = 100;

/** A line of text, a character to a box, which wraps. A long one is drawn around the cursor. */
export function drawText(line: string, { title, cursor, letter }: TextOptions = {}): LettersScene {
  const text = [...line];
  const span = spanAround(text.length, ROOM, cursor);
  const letters = indicesOf(span).map((index) => ({
    ...letter?.(text[index], index),
    text: text[index],
    current: index === cursor,
  }));
  return {
    kind: "letters",
    ...titled(title, partShown(span, text.length, ["characters", "글자"])),
    letters,
    isAtEnd: cursor === text.length,
  };
}
