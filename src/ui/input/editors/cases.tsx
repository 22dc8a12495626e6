import { useState } from "preact/hooks";
import type { Fields } from "../../../core/format.ts";
import type { CasesPart } from "../../../core/formats/cases.ts";
import { useSay } from "../../context.ts";
import { Button } from "../../controls/Button.tsx";
import { countLimits, withItems, withNewItem } from "./item-edits.ts";
import { editors, type PartProps, Parts, viewOf } from "./Parts.tsx";
import { Picker } from "./Picker.tsx";
import { phrases, words } from "./words.ts";

editors.cases = function Cases({ model, part }: PartProps<CasesPart>) {
  const say = useSay();
  const [wanted, choose] = useState(0);
  const { format } = model.source;
  const { cells } = model.state;
  const casesIn = (input: Fields): Fields[] => input[part.name] as Fields[];
  const all = casesIn(cells);
  const chosen = Math.max(0, Math.min(wanted, all.length - 1));
  const { min, max } = countLimits(format, cells, part);
  const one = viewOf(
    model,
    part.format,
    (whole) => casesIn(whole)[chosen],
    (whole, edited) => ({ ...whole, [part.name]: casesIn(whole).with(chosen, edited) }),
  );
  // A new case starts as a copy of the chosen one.
  const add = (): void => {
    model.edit(
      all.length > 0
        ? withItems(format, cells, part, [...all, all[chosen]])
        : withNewItem(format, cells, part),
    );
    choose(all.length);
  };
  const remove = (): void => model.edit(withItems(format, cells, part, all.toSpliced(chosen, 1)));
  const name = say(phrases.nth(words.case, `${chosen + 1}`));
  return (
    <>
      <div class="bar needs-script">
        <Picker label={say(words.cases)} count={all.length} {...{ chosen, choose }} />
        {min < max && (
          <span class="bar">
            <Button press={all.length < max && add}>{say(phrases.add(words.case))}</Button>
            <Button press={all.length > min && remove}>{say(phrases.remove(name))}</Button>
          </span>
        )}
      </div>
      {all.length > 0 && (
        <fieldset class="case" aria-label={name}>
          <Parts model={one} />
        </fieldset>
      )}
    </>
  );
};
