import type { JSX } from "preact";
import { Choices } from "../../controls/Choices.tsx";
import { Stepper } from "../../controls/Stepper.tsx";

interface Props {
  label: string;
  count: number;
  /** From 0, though they are shown from 1. */
  chosen: number;
  choose(index: number): void;
}

const MOST_PILLS = 6;

/** Chooses one of some numbered things. */
export function Picker({ label, count, chosen, choose }: Props): JSX.Element {
  if (count > MOST_PILLS) {
    return (
      <Stepper
        label={label}
        value={chosen + 1}
        min={1}
        max={count}
        set={(value) => choose(value - 1)}
      />
    );
  }
  const choices = Array.from({ length: count }, (_, at): [string, string] => [
    `${at}`,
    `${at + 1}`,
  ]);
  return (
    <Choices {...{ label, choices }} chosen={`${chosen}`} choose={(id) => choose(Number(id))} />
  );
}
