import type { JSX, TargetedClipboardEvent, TargetedInputEvent } from "preact";
import { useRef, useState } from "preact/hooks";
import { excerptAt, isWhole, LONG_TEXT, rewritten } from "./excerpt.ts";
import type { InputModel } from "./model.ts";
import { useLargeControls } from "./use-large.ts";

interface Props {
  model: InputModel;
  id: string;
  /** For a box that has no visible label. */
  label?: string;
  rows?: number;
}

type Box = HTMLTextAreaElement;

/** A pause this long ends a burst of typing, which is undone as one. */
const BURST_MS = 800;

export function TextBox({ model, id, label, rows }: Props): JSX.Element {
  const burst = useRef({ at: 0 });
  const [line, setLine] = useState(1);
  const { text, pending } = model.state;
  const large = useLargeControls(text.length > LONG_TEXT);
  const shown = useRef(excerptAt("", line));
  if (shown.current.text !== text) shown.current = excerptAt(text, line);
  const { start, end } = shown.current;
  const isPartial = !isWhole(shown.current);

  /** Selecting all of an excerpt stands for the whole text. */
  const selectsAll = (box: Box): boolean =>
    isPartial && box.value !== "" && box.selectionEnd - box.selectionStart === box.value.length;
  const replace = (whole: string): void => {
    if (!model.admits(whole.length)) return;
    setLine(1);
    shown.current = excerptAt(whole, 1);
    model.write(whole);
  };
  // Long text is intercepted here, before the browser lays it out.
  const onBeforeInput = (event: TargetedInputEvent<Box>): void => {
    const box = event.currentTarget;
    if (rows === 1 && event.inputType === "insertLineBreak") {
      event.preventDefault();
      return;
    }
    const added = event.data ?? event.dataTransfer?.getData("text/plain") ?? "";
    const [from, to] = selectsAll(box)
      ? [0, text.length]
      : [start + box.selectionStart, start + box.selectionEnd];
    if (added && !model.admits(text.length - (to - from) + added.length)) event.preventDefault();
    else if (selectsAll(box) || added.length > LONG_TEXT) {
      event.preventDefault();
      replace(text.slice(0, from) + added.replace(/\r\n?/g, "\n") + text.slice(to));
    }
  };
  const onInput = (event: TargetedInputEvent<Box>): void => {
    const box = event.currentTarget;
    if (rows === 1 && box.value.includes("\n"))
      box.value = box.value.trim().replace(/\s*\n\s*/g, " ");
    const isTyping = /^(insertText|insertLineBreak|deleteContent)/.test(event.inputType ?? "");
    if (!isTyping || event.timeStamp - burst.current.at > BURST_MS) burst.current = { at: 0 };
    burst.current.at = event.timeStamp;
    // With no `inputType`, a script or an extension has set the whole value.
    const edited = event.inputType ? rewritten(shown.current, box.value) : excerptAt(box.value, 1);
    if (!model.admits(edited.text.length)) box.value = text.slice(start, end);
    else {
      shown.current = edited;
      model.write(edited.text, burst.current);
    }
  };
  const onCopy = (event: TargetedClipboardEvent<Box>): void => {
    if (!selectsAll(event.currentTarget)) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
    if (event.type === "cut") replace("");
  };
  const showLine = (first: number): void => {
    shown.current = excerptAt(text, first);
    setLine(first);
  };
  return (
    <>
      <textarea
        id={id}
        class="text-box"
        aria-label={label}
        aria-describedby={`${id}-messages`}
        aria-invalid={model.state.error ? true : undefined}
        // Typing in a text that is about to be replaced would undo the change.
        readOnly={pending && !("text" in pending.change)}
        rows={rows}
        wrap="off"
        spellcheck={false}
        autocomplete="off"
        autocapitalize="off"
        value={rows === 1 ? text.replaceAll("\n", " ") : text.slice(start, end)}
        onBeforeInput={onBeforeInput}
        onInput={onInput}
        onCopy={onCopy}
        onCut={onCopy}
      />
      {large && isPartial && <large.LineChoice excerpt={shown.current} show={showLine} />}
    </>
  );
}
