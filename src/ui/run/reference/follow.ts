// Keeps the answer and the steppers in step with the note's input, by running the folder's program.
import type { Fields } from "../../../core/format.ts";
import { print } from "../../../core/print.ts";
import { sentences, type Text } from "../../../core/text.ts";
import { isAnswer } from "../../../judge/is-answer.ts";
import {
  type Execute,
  programLanguage,
  programLimitMs,
  runProgram,
} from "../../../judge/program.ts";
import { noAnswer } from "../../../judge/words.ts";
import { bundledPrograms } from "../../../problems/bundled-programs.ts";
import { loadProgram } from "../../../problems/program.ts";
import type { Outcome } from "../../../runtime/runner.ts";
import { StartFailure } from "../../../runtime/sandbox/sandbox.ts";
import type { Session } from "../../page/session.ts";
import { executeInPage } from "../execute.ts";
import { addStyles } from "../styles.ts";
import { steppersOf } from "./stepper.tsx";
import { words } from "./words.ts";

/** A run that is given up may cost a restart of its worker, so a burst of typing is waited out. */
const PAUSE_MS = 80;
const OVERDUE_MS = 3000;
const NO_ANSWER = "–";

/** Stands for an input that the format refuses, which has no fields. */
const REFUSED: Fields = {};

const followed = new WeakSet<Session>();

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

interface Run {
  status: Outcome["status"];
  /** Empty unless the program finished. */
  output: string;
  /** Present if the output is empty, or is no answer. */
  notice?: Text;
}

async function run({ solver }: Session, input: string, execute: Execute): Promise<Run> {
  const { problem, slug } = solver;
  const { source } = await loadProgram(bundledPrograms(slug), problem);
  const limitMs = programLimitMs(problem);
  const outcome = await runProgram(problem, execute, { source, input, limitMs });
  const output = outcome.status === "finished" ? outcome.output.trimEnd() : "";
  const isPlain = output && isAnswer(outcome, programLanguage(problem), problem.samples);
  const notice = isPlain ? undefined : noAnswer(problem.reference ?? "", outcome, limitMs);
  return { status: outcome.status, output, notice };
}

/** Puts the program's answer in the page. False if it did not end, so that tracing it would not either. */
async function answer(
  session: Session,
  input: Fields,
  text: string,
  signal: AbortSignal,
): Promise<boolean> {
  const { solver, answers } = session;
  const { problem } = solver;
  const { reference = "" } = problem;
  const { name } = programLanguage(problem);
  const tell = (notice?: Text, output?: string): void => {
    if (!signal.aborted)
      answers.tell(notice, output === undefined ? undefined : { input, text: output });
  };
  let overdue: ReturnType<typeof setTimeout> | undefined;
  const execute = executeInPage({
    signal,
    onDownload: (loaded, total) => tell(words.loading(name, loaded / total)),
    onStart() {
      tell();
      overdue = setTimeout(tell, OVERDUE_MS, words.overdue(reference));
    },
  });
  try {
    const { status, output, notice } = await run(session, text, execute);
    tell(notice, output || NO_ANSWER);
    return status === "finished" || status === "runtime-error";
  } catch (error) {
    tell(error instanceof StartFailure ? words.notStarted(name) : words.notLoaded(name), NO_ANSWER);
    // The stepper then tries to load the runtime, and says for itself what went wrong.
    return true;
  } finally {
    clearTimeout(overdue);
  }
}

/** Tells run.css how far a refused input has come, since the playground itself knows only that it is refused. */
function markRefused(state: "" | "running" | "answered"): void {
  document.querySelector(".playground")?.setAttribute("data-refused", state);
}

/** A guessed format may refuse a legal input, so the reader is told that, and what the program makes of it. */
async function answerRefused(
  session: Session,
  text: string,
  signal: AbortSignal,
): Promise<boolean> {
  const { solver, answers } = session;
  const { problem } = solver;
  answers.tell(words.mayBeLegal);
  // If it cannot run, the format's own message stands.
  const ran = await run(session, text, executeInPage({ signal })).catch(() => undefined);
  if (signal.aborted) return false;
  if (!ran || ran.notice) {
    markRefused("");
    return false;
  }
  const notice = sentences(words.mayBeLegal, words.printsAnyway(`${problem.reference}`));
  answers.tell(notice, { input: REFUSED, text: ran.output });
  markRefused("answered");
  return true;
}

export function followInput(session: Session): void {
  if (followed.has(session)) return;
  followed.add(session);
  addStyles();
  const { solver, answers, input: model } = session;
  const { format, guessed } = solver.problem;
  const steppers = steppersOf(solver.slug);
  const opening = { text: print(format, model.opening.input), answer: answers.solved?.text };
  let current: Fields | string = model.opening.input;
  let stopper = new AbortController();
  let lastAllowed = answers.solved;

  const update = async (): Promise<void> => {
    const { input, error, text: typed, pending } = model.state;
    if (pending) return;
    const refused = error && guessed && typed.trim() ? `${typed.trimEnd()}\n` : undefined;
    if ((refused ?? input) === current) return;
    current = refused ?? input;
    stopper.abort();
    stopper = new AbortController();
    const { signal } = stopper;
    for (const stepper of steppers) stepper.expire();
    markRefused(refused ? "running" : "");
    if (answers.solved?.input !== REFUSED) lastAllowed = answers.solved;
    answers.tell(undefined, refused ? answers.solved : lastAllowed);
    await pause(PAUSE_MS);
    if (signal.aborted) return;
    if (refused) {
      if (await answerRefused(session, refused, signal)) {
        for (const stepper of steppers) stepper.follow(refused, true);
      }
      return;
    }
    const text = print(format, input);
    let ends = true;
    if (!solver.solve) {
      if (text === opening.text && opening.answer)
        answers.tell(undefined, { input, text: opening.answer });
      else ends = await answer(session, input, text, signal);
    }
    if (!signal.aborted) for (const stepper of steppers) stepper.follow(text, ends);
  };
  model.watch(update);
  void update();
}
