import { type Language, say } from "../../core/text.ts";
import { afterPaint } from "./pacing.ts";
import type { Session } from "./session.ts";

/** Keeps the numbers in the prose in step with the note's input. */
export function followValues(session: Session, language: Language): void {
  const elements = document.querySelectorAll<HTMLElement>("[data-value]");
  let shown = session.input.state.input;
  session.input.watch(async () => {
    await afterPaint();
    const { input } = session.input.state;
    if (input === shown) return;
    shown = input;
    for (const element of elements) {
      const text = say(session.solver.values[element.dataset.value ?? ""](input), language);
      if (element.textContent !== text) element.textContent = text;
    }
  });
}
