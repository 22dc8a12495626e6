import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useSay } from "../context.ts";
import { phrases } from "../words.ts";
import { Button } from "./Button.tsx";

interface Props {
  label: string;
  value: number;
  min: number;
  max: number;
  step?: number;
  set(value: number): void;
}

/** A number with more values than this can be typed too. */
const MOST_STEPS = 50;

export function Stepper({ label, value, min, max, step = 1, set }: Props): JSX.Element {
  const say = useSay();
  const [typed, setTyped] = useState<string>();
  const choose = (wanted: number): void => set(Math.max(min, Math.min(max, wanted)));
  return (
    <span class="stepper">
      <span>{label}</span>
      <Button label={say(phrases.less(label))} press={value > min && (() => choose(value - step))}>
        −
      </Button>
      {max - min > MOST_STEPS ? (
        <input
          class="field"
          aria-label={label}
          inputMode={min < 0 ? undefined : "numeric"}
          size={`${typed ?? value}`.length + 1}
          value={typed ?? value}
          onInput={(event) => setTyped(event.currentTarget.value)}
          // Not for each key: on the way to 100, a size of 1 would crop the input.
          onChange={({ currentTarget: { value: text } }) => {
            setTyped(undefined);
            const wanted = Number.parseFloat(text.normalize("NFKC").replace(/[\s,]/g, ""));
            if (!Number.isNaN(wanted)) choose(Math.round(wanted));
          }}
        />
      ) : (
        <b aria-live="polite">{value}</b>
      )}
      <Button label={say(phrases.more(label))} press={value < max && (() => choose(value + step))}>
        +
      </Button>
    </span>
  );
}
