import { parseOrThrow } from "../../core/parse.ts";
import { print } from "../../core/print.ts";
import { answerText, presetText } from "../../core/problem.ts";
import type { LiveSolver } from "../../core/solver.ts";
import type { Session } from "../page/session.ts";
import type { Given } from "./result.ts";
import { words } from "./words.ts";

/** The note's current input as a contest would print it. A note with no figures has its first example. */
export function currentInput({ problem, solve }: LiveSolver, session?: Session): Given {
  const { format, samples, presets } = problem;
  if (!session) {
    const input = parseOrThrow(format, samples[0]?.input ?? presetText(presets[0]));
    const expected = answerText(problem, solve(input));
    return { input: print(format, input), parsed: input, expected, warnings: [words.fromSample] };
  }
  const { input, error, warnings } = session.input.state;
  return {
    input: print(format, input),
    parsed: input,
    expected: answerText(problem, solve(input)),
    warnings: error ? [words.fromLastGood, error] : [words.fromNote, ...warnings],
  };
}

/** Makes this the input of the note's figures, and takes the reader to it. */
export function showInFigures(session: Session, text: string): void {
  const place =
    document.querySelector<HTMLElement>(".playground") ??
    document.querySelector<HTMLElement>("[data-figure]");
  session.input.load({ text: text.trimEnd() });
  if (!place) return;
  place.tabIndex = -1;
  place.focus({ preventScroll: true });
  place.scrollIntoView({ behavior: "instant", block: "start" });
}
