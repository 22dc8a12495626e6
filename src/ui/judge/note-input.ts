import { parseOrThrow } from "../../core/parse.ts";
import { print } from "../../core/print.ts";
import { presetText } from "../../core/problem.ts";
import type { LiveSolver } from "../../core/solver.ts";
import type { Session } from "../page/session.ts";
import type { Given } from "./result.ts";
import { words } from "./words.ts";
import type { WorkerClient } from "./worker-client.ts";

/** The note's current input as a contest would print it. A note with no figures has its first example. */
export async function currentInput(
  { slug, problem }: LiveSolver,
  worker: WorkerClient,
  session?: Session,
): Promise<Given> {
  const { format, samples, presets } = problem;
  const { input, error, warnings = [] } = session?.input.state ?? {};
  const parsed = input ?? parseOrThrow(format, samples[0]?.input ?? presetText(presets[0]));
  const origin = error
    ? [words.fromLastGood, error]
    : [input ? words.fromNote : words.fromSample, ...warnings];
  const { expected, failure } = await worker.ask((jobs) => jobs.answer(slug, parsed));
  return {
    input: print(format, parsed),
    parsed,
    expected,
    warnings: failure ? [...origin, failure] : origin,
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
