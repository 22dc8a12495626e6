import type { JSX } from "preact";
import type { LettersScene } from "../../../core/scenes/letters.ts";
import { addedViews } from "../context.ts";
import { Pressable } from "../Pressable.tsx";

function LettersView({ scene: { letters, isAtEnd } }: { scene: LettersScene }): JSX.Element {
  return (
    <p class="letters">
      {letters.map((letter, key) => (
        <Pressable
          key={key}
          class={`letter${letter.faint ? " faint" : ""}${letter.text === " " ? " space" : ""}`}
          item={letter}
        >
          {letter.text}
        </Pressable>
      ))}
      <span class="letter end" aria-current={isAtEnd || undefined} />
    </p>
  );
}

addedViews.letters = LettersView;
