import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { numberControls } from "../../../core/edit.ts";
import { type Fields, isRange, type Range } from "../../../core/format.ts";
import { alphabetOf } from "../../../core/formats/characters.ts";
import { evaluate } from "../../../core/formats/expression.ts";
import type { LinesPart, TextPart, TextShape } from "../../../core/formats/text.ts";
import { grouped } from "../../../core/text.ts";
import { useSay } from "../../context.ts";
import { Stepper } from "../../controls/Stepper.tsx";
import type { Editable } from "../editable.ts";
import { Items } from "./Items.tsx";
import { settled } from "./item-edits.ts";
import { editors, type PartProps } from "./Parts.tsx";
import { type FieldType, ValueField } from "./ValueField.tsx";
import { phrases, words } from "./words.ts";

interface Props {
  model: Editable;
  shape: TextShape & { until?: string };
  lengths: Range;
  label: string;
  line: string;
  changed(line: string): Fields;
  waits?: boolean;
}

/** A longer line is edited this many characters at a time. */
const WINDOW = 2000;

function lengthsOf({ length }: TextShape, input: Fields): Range {
  if (isRange(length)) return { min: Math.min(length.min, 1), max: length.max };
  return { min: evaluate(length, input), max: evaluate(length, input) };
}

/** A whole line. Its ending stands outside the field, since every line has it. */
function LineField({ model, shape, lengths, label, line, changed, waits }: Props): JSX.Element {
  const say = useSay();
  const [wanted, show] = useState(0);
  const { characters, ending = "", until } = shape;
  const alphabet = alphabetOf(characters);
  const body = line.slice(0, line.length - ending.length);
  const last = Math.max(0, body.length - WINDOW);
  const start = Math.min(wanted, last);
  const around = (part: string): string =>
    body.slice(0, start) + part + body.slice(start + WINDOW) + ending;
  const cells: FieldType = {
    width: WINDOW,
    allowed: phrases.line(
      Math.max(0, lengths.min - ending.length),
      lengths.max - ending.length,
      alphabet.listed,
    ),
    read(typed) {
      // A pasted line may come with its line break and its ending.
      const bare = typed.replace(/[\r\n]+$/, "");
      const isEnded = ending && bare.endsWith(ending) && !alphabet.read(ending);
      const read = [...(isEnded ? bare.slice(0, -ending.length) : bare)].map(alphabet.read);
      const whole = around(read.join(""));
      const { length } = [...whole];
      const isLine =
        whole !== until && !whole.includes("\n") && (whole.trim() || lengths.min === 0);
      const fits = isLine && length >= lengths.min && length <= lengths.max;
      return fits && !read.includes(undefined) ? read.join("") : undefined;
    },
  };
  return (
    <>
      <div class="line">
        <ValueField
          {...{ model, label, cells, waits: waits || last > 0 }}
          value={body.slice(start, start + WINDOW)}
          changed={(part) => changed(around(`${part}`))}
        />
        {ending && <code>{ending}</code>}
      </div>
      {last > 0 && (
        <Stepper
          label={say(words.fromCharacter)}
          {...{ value: start + 1, min: 1, max: last + 1, step: WINDOW }}
          set={(value) => show(value - 1)}
        />
      )}
    </>
  );
}

editors.text = function Text({ model, part }: PartProps<TextPart>) {
  const say = useSay();
  const { format } = model.source;
  const { cells } = model.state;
  const line = cells[part.name] as string;
  // A number that gives the length follows the typing. Other parts may be cropped to it, so it waits.
  const counter = numberControls(format, cells).find(({ id }) => id === part.length);
  const waits = counter && format.parts.length > 2;
  const changed = (text: string): Fields => {
    const next = { ...model.state.cells, [part.name]: text };
    return counter
      ? settled(format, { ...next, [counter.id]: [...text].length }, counter.id)
      : next;
  };
  const lengths = counter ?? lengthsOf(part, cells);
  return (
    <div class="text-part">
      <p class="label">
        <code>{part.name}</code>{" "}
        {say(phrases.lengthOf(grouped([...line].length), grouped(lengths.max)))}
      </p>
      <LineField {...{ model, lengths, line, changed, waits }} shape={part} label={part.name} />
    </div>
  );
};

editors.lines = function Lines({ model, part }: PartProps<LinesPart>) {
  const lengths = lengthsOf(part, model.state.cells);
  return (
    <Items<string>
      {...{ model, part, noun: words.line }}
      row={({ item, name, changed }) => (
        <td class="whole-line">
          <LineField {...{ model, lengths, changed }} shape={part} label={name} line={item} />
        </td>
      )}
    />
  );
};
