// Where reading the text takes long, it waits for a pause in the typing.
import type { InputModel, InputState } from "../model.ts";

const SLOW_MS = 150;
const PAUSE_MS = 600;

interface Typing {
  /** How long the text last took to read. */
  tookMs: number;
  /** Typed and not yet read. It is dropped if the input has changed in another way. */
  held?: { text: string; over: InputState; gesture: unknown };
  timer?: ReturnType<typeof setTimeout>;
}

const typings = new WeakMap<InputModel, Typing>();

export function heldText(model: InputModel): string | undefined {
  const held = typings.get(model)?.held;
  return held?.over === model.state ? held.text : undefined;
}

export function flush(model: InputModel): void {
  const [typing, text] = [typings.get(model), heldText(model)];
  if (!typing || text === undefined) return;
  const [start, gesture] = [performance.now(), typing.held?.gesture];
  clearTimeout(typing.timer);
  typing.held = undefined;
  model.write(text, gesture);
  typing.tookMs = performance.now() - start;
}

export function type(model: InputModel, text: string, gesture: unknown): void {
  const typing = typings.get(model) ?? { tookMs: 0 };
  typings.set(model, typing);
  typing.held = { text, gesture, over: model.state };
  clearTimeout(typing.timer);
  if (typing.tookMs < SLOW_MS) flush(model);
  else typing.timer = setTimeout(flush, PAUSE_MS, model);
}
