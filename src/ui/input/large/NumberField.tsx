import type { JSX } from "preact";

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  set(value: number): void;
}

/** For a range too long to step through. A value outside it is not passed on. */
export function NumberField({ label, value, set, ...range }: Props): JSX.Element {
  return (
    <label class="number-field">
      {label}
      <input
        class="field"
        type="number"
        required
        {...range}
        value={value}
        onInput={({ currentTarget: field }) => field.validity.valid && set(field.valueAsNumber)}
      />
    </label>
  );
}
