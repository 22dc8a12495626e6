import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  type Fields,
  isRange,
  type Range,
  type Value,
  type ValueType,
} from "../../../core/format.ts";
import { plain } from "../../../core/parsing/clean.ts";
import { readValue } from "../../../core/parsing/reader.ts";
import { useSay } from "../../context.ts";
import type { Editable } from "../editable.ts";
import { LONG_TEXT } from "../excerpt.ts";
import { phrases } from "./words.ts";

/** What a field must know of its values. With no `scalar`, it holds a line of text. */
export type FieldType = Pick<ValueType, "read" | "print" | "allowed" | "choices" | "width"> &
  Partial<Pick<ValueType, "scalar">>;

interface Props {
  model: Editable;
  label: string;
  cells: Range | FieldType;
  value: Value;
  /** The whole input with this value in place. */
  changed(value: Value): Fields;
  /** Waits for Enter or for the focus to leave. A long input always does. */
  waits?: boolean;
}

const wholeNumbers = (range: Range): FieldType => ({
  scalar: "int",
  read: (token) => readValue(token, range),
  allowed: phrases.wholeNumber(range.min, range.max),
  width: Math.max(`${range.min}`.length, `${range.max}`.length),
});

/** One value. What is not allowed stays in the field, with the reason, and never enters the input. */
export function ValueField({ model, label, cells, value, changed, waits }: Props): JSX.Element {
  const say = useSay();
  // Text that was refused outlasts the focus, until the value is changed in another way.
  const [draft, setDraft] = useState<{ text: string; leftAt?: Value }>();
  const typed = (draft?.leftAt ?? value) === value ? draft?.text : undefined;
  const type = isRange(cells as Range) ? wholeNumbers(cells as Range) : (cells as FieldType);
  const { scalar, choices } = type;
  const read = (text: string): Value | undefined => {
    if (!scalar || scalar === "string") return type.read(scalar ? text.trim() : text);
    return type.read(
      plain(text)
        .trim()
        .replace(/,(?=\d{3}\b)/g, ""),
    );
  };
  const commit = (field: { value: string }, gesture?: unknown): void => {
    const next = read(field.value);
    if (next !== undefined && next !== value) model.edit(changed(next), gesture);
  };
  if (choices) {
    return (
      <select
        aria-label={label}
        value={`${value}`}
        onChange={(event) => commit(event.currentTarget)}
      >
        {choices.map((choice) => (
          <option key={`${choice}`} value={`${choice}`}>{`${choice}`}</option>
        ))}
      </select>
    );
  }
  const isPatient = waits || model.state.text.length > LONG_TEXT;
  const isRefused = typed !== undefined && read(typed) === undefined;
  const text = typed ?? type.print?.(value) ?? `${value}`;
  const shared = {
    class: "field",
    "aria-label": label,
    "aria-invalid": isRefused || undefined,
    spellcheck: false,
    autocomplete: "off",
    autocapitalize: "off" as const,
    value: text,
    onInput({ currentTarget: field }: { currentTarget: { value: string } }) {
      setDraft({ text: field.value });
      if (!isPatient) commit(field, field);
    },
    onKeyDown(event: KeyboardEvent) {
      if (event.key === "Escape" && typed !== undefined) {
        event.stopPropagation();
        setDraft(undefined);
      }
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      if (!isRefused) finish();
    },
    onBlur: () => finish(),
  };
  function finish(): void {
    if (isPatient && typed !== undefined) commit({ value: typed });
    setDraft(isRefused ? { text, leftAt: value } : undefined);
  }
  return (
    <span class="entered">
      {scalar ? (
        <input
          {...shared}
          size={Math.min(20, Math.max(2, type.width))}
          // A phone's keypad has no minus sign.
          inputMode={(cells as Range).min >= 0 ? "numeric" : undefined}
        />
      ) : (
        <textarea
          {...shared}
          rows={Math.min(7, Math.ceil(text.length / 32)) || 1}
          data-spaced={text !== text.trim() || undefined}
        />
      )}
      {isRefused && <small role="alert">{say(phrases.enter(type.allowed))}</small>}
    </span>
  );
}
