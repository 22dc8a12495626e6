import { belowContest, notAllowed, tooLarge, wrongFields } from "../parsing/messages.ts";
import { wholeNumber } from "../parsing/reader.ts";
import { printRow, within } from "./cells.ts";
import type { Adds, PartHandler } from "./handler.ts";
import {
  type Cells,
  type Columns,
  isTyped,
  type NumberField,
  type Value,
  type ValuesOf,
} from "./values.ts";

export interface NumbersPart {
  kind: "numbers";
  fields: Columns;
}

/** One line of named values, in the order written. */
export function numbers<Declared extends Columns>(
  fields: Declared,
): NumbersPart & Adds<ValuesOf<Declared>> {
  return { kind: "numbers", fields };
}

export function numbersHandler(part: NumbersPart): PartHandler {
  const names = Object.keys(part.fields);
  const fields: PartHandler["fields"] = {};
  const typed: NonNullable<PartHandler["typed"]> = {};
  const declared = names.map((name) => {
    const field = { label: name, ...part.fields[name] };
    Object.assign(isTyped(field) ? typed : fields, { [name]: field });
    return field;
  });
  return {
    fields,
    typed,
    axes: [],
    isOneLine: true,
    split: Object.values(typed).find((type) => type.split)?.split,
    read(reader) {
      const { line, tokens } = reader.line(declared);
      // A token that is no number is reported first, then a wrong count, and only then a limit.
      names.slice(0, tokens.length).forEach((name, place) => {
        const token = tokens[place];
        const type = typed[name];
        const field = {
          ...declared[place],
          ...within(declared[place], reader.input),
        } as NumberField;
        const value = (type ? (type.read(token) ?? Number.NaN) : wholeNumber(token)) as number;
        const refusal = () => notAllowed(line, token, field, field.label);
        if (Number.isNaN(value)) throw refusal();
        if (tokens.length !== names.length) return;
        reader.input[name] = value;
        if (type) return;
        if (value > field.max) throw tooLarge(line, token, field);
        if (value >= field.min) return;
        if (value < reader.floorOf(name)) throw refusal();
        reader.warnings.push(belowContest(value, field));
      });
      if (tokens.length !== names.length) throw wrongFields(line, tokens.length, declared);
    },
    print: (input) =>
      names.map((name, at) => printRow([input[name] as Value], declared[at] as Cells)).join(" "),
    starter: (terms) => ({
      kind: "numbers",
      values: names.map((name, at) => terms.variable(name, declared[at])),
    }),
  };
}
