import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { InputModel } from "./model.ts";

interface Props {
  model: InputModel;
  id: string;
  /** For a box that has no visible label. */
  label?: string;
  rows?: number;
}

/** A pause this long ends a burst of typing, which is undone as one. */
const BURST_MS = 800;

export function TextBox({ model, id, label, rows }: Props): JSX.Element {
  const burst = useRef({ at: 0 });
  // Laying out megabytes of text would freeze the page, so they are turned away before they land.
  const onBeforeInput = (event: JSX.TargetedInputEvent<HTMLTextAreaElement>): void => {
    const box = event.currentTarget;
    const added = event.data ?? event.dataTransfer?.getData("text/plain") ?? "";
    const kept = box.value.length - (box.selectionEnd - box.selectionStart);
    if (added && !model.admits(kept + added.length)) event.preventDefault();
  };
  const onInput = (event: JSX.TargetedInputEvent<HTMLTextAreaElement>): void => {
    const box = event.currentTarget;
    const isTyping = /^(insertText|insertLineBreak|deleteContent)/.test(event.inputType ?? "");
    if (!isTyping || event.timeStamp - burst.current.at > BURST_MS) burst.current = { at: 0 };
    burst.current.at = event.timeStamp;
    if (model.admits(box.value.length)) model.write(box.value, burst.current);
    else box.value = model.state.text;
  };
  return (
    <textarea
      id={id}
      class="text-box"
      aria-label={label}
      aria-describedby={`${id}-messages`}
      aria-invalid={model.state.error ? true : undefined}
      rows={rows}
      wrap="off"
      spellcheck={false}
      autocomplete="off"
      autocapitalize="off"
      value={model.state.text}
      onBeforeInput={onBeforeInput}
      onInput={onInput}
    />
  );
}
