import type { ComponentChildren, JSX } from "preact";
import { numberControls, setNumber } from "../../core/edit.ts";
import { useSay } from "../context.ts";
import { Stepper } from "../controls/Stepper.tsx";
import type { Editable } from "./editable.ts";

interface Props {
  model: Editable;
  shown(id: string): boolean;
  children?: ComponentChildren;
}

/** A bar of steppers, for some of an input's named numbers and free sizes. */
export function NumberControls({ model, shown, children }: Props): JSX.Element {
  const say = useSay();
  const { format } = model.source;
  const { cells } = model.state;
  return (
    <div class="bar needs-script">
      {numberControls(format, cells)
        .filter(({ id }) => shown(id))
        .map(({ id, label, ...control }) => (
          <Stepper
            key={id}
            label={say(label)}
            {...control}
            set={(value) => model.edit(setNumber(format, cells, id, value))}
          />
        ))}
      {children}
    </div>
  );
}
