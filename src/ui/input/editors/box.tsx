import { useMemo, useState } from "preact/hooks";
import { defineFormat, type Fields, type Format, grid } from "../../../core/format.ts";
import type { BoxPart } from "../../../core/formats/box.ts";
import { handlersOf } from "../../../core/formats/parts.ts";
import { useSay } from "../../context.ts";
import { AnyCells, editors, type PartProps, viewOf } from "./Parts.tsx";
import { Picker } from "./Picker.tsx";
import { words } from "./words.ts";

editors.box = function Box({ model, part }: PartProps<BoxPart>) {
  const say = useSay();
  const [wanted, choose] = useState(0);
  const { name, rows, columns, cells } = part;
  const format = useMemo(
    () => defineFormat([grid(name, { rows, columns, cells })]) as Format,
    [part],
  );
  const layersIn = (input: Fields): Fields[string][] => input[name] as Fields[string][];
  const count = layersIn(model.state.cells).length;
  const chosen = Math.min(wanted, count - 1);
  const layer = viewOf(
    model,
    format,
    (whole) => ({ ...whole, [name]: layersIn(whole)[chosen] }),
    (whole, edited) => ({ ...whole, [name]: layersIn(whole).with(chosen, edited[name]) }),
  );
  return (
    <>
      <div class="bar needs-script">
        <Picker label={say(words.layer)} {...{ count, chosen, choose }} />
      </div>
      {count > 0 && <AnyCells model={layer} part={handlersOf(format)[0]} />}
    </>
  );
};
