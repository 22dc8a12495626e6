import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Columns, Field, Fields, Range } from "../../../core/format.ts";
import { within } from "../../../core/formats/cells.ts";
import { type Item, lineOf } from "../../../core/formats/columns.ts";
import { grouped, type Text } from "../../../core/text.ts";
import { useSay } from "../../context.ts";
import { Button } from "../../controls/Button.tsx";
import { Stepper } from "../../controls/Stepper.tsx";
import type { Editable } from "../editable.ts";
import { countLimits, type SequencePart, withItems, withNewItem } from "./item-edits.ts";
import { ValueField } from "./ValueField.tsx";
import { phrases, words } from "./words.ts";

/** One item, and the way to replace it. */
export interface Slot<T> {
  item: T;
  /** Its name for a screen reader, such as "row 3". */
  name: string;
  /** The whole input with another in its place. */
  changed(item: T): Fields;
}

interface Props<T> {
  model: Editable;
  part: SequencePart;
  noun: Text;
  headings?: Text[];
  /** The table cells of one item. */
  row(slot: Slot<T>): ComponentChildren;
}

const PAGE = 8;

export function slotOf<T extends Field>(
  model: Editable,
  part: SequencePart,
  at: number,
  name: string,
): Slot<T> {
  const itemsIn = (): T[] => model.state.cells[part.name] as T[];
  return {
    name,
    item: itemsIn()[at],
    changed: (item) => ({ ...model.state.cells, [part.name]: itemsIn().with(at, item) }),
  };
}

/** A field for one column of an item. */
export function ColumnField(props: {
  model: Editable;
  slot: Slot<Item>;
  columns: Columns;
  column: string;
  waits?: boolean;
}): JSX.Element {
  const say = useSay();
  const { model, slot, columns, column, waits } = props;
  const { cells } = model.state;
  const { item } = slot;
  return (
    <ValueField
      {...{ model, waits }}
      label={`${slot.name}: ${say(columns[column].label ?? column)}`}
      cells={within(columns[column], { ...cells, ...item }) as Range}
      value={item[column]}
      // A later column may be limited by this one.
      changed={(value) =>
        slot.changed({ ...item, ...lineOf(columns).fitted({ ...item, [column]: value }, cells) })
      }
    />
  );
}

/** A table of items, a page at a time, to which the reader can add and from which they can remove. */
export function Items<T extends Field>({
  model,
  part,
  noun,
  headings,
  row,
}: Props<T>): JSX.Element {
  const say = useSay();
  const table = useRef<HTMLDivElement>(null);
  const [wanted, show] = useState(0);
  const { format } = model.source;
  const { cells } = model.state;
  const items = cells[part.name] as T[];
  const { min, max } = countLimits(format, cells, part);
  const last = Math.max(0, items.length - PAGE);
  const start = Math.min(wanted, last);
  const add = (): void => {
    model.edit(withNewItem(format, cells, part));
    show(items.length);
  };
  const remove = (at: number): void => {
    // The last row's button goes with it, so the keyboard's place moves to the one above.
    const buttons = table.current?.querySelectorAll<HTMLElement>("tbody .button");
    if (last === 0 && at === items.length - 1) buttons?.[at - 1]?.focus();
    model.edit(withItems(format, cells, part, items.toSpliced(at, 1)));
  };
  return (
    <div class="items" ref={table}>
      <table aria-label={part.name}>
        {headings && (
          <thead>
            <tr>
              <td />
              {headings.map((heading, key) => (
                <th key={key} scope="col">
                  {say(heading)}
                </th>
              ))}
            </tr>
          </thead>
        )}
        <tbody>
          {items.slice(start, start + PAGE).map((_, key) => {
            const at = start + key;
            const name = say(phrases.nth(noun, grouped(at + 1)));
            return (
              <tr key={key}>
                <th scope="row">{grouped(at + 1)}</th>
                {row(slotOf(model, part, at, name))}
                {min < max && (
                  <td class="needs-script">
                    <Button
                      class="quiet"
                      label={say(phrases.remove(name))}
                      press={items.length > min && (() => remove(at))}
                    >
                      ×
                    </Button>
                  </td>
                )}
              </tr>
            );
          })}
        </tbody>
      </table>
      <div class="bar needs-script">
        {min < max && <Button press={items.length < max && add}>{say(phrases.add(noun))}</Button>}
        {last > 0 && (
          <Stepper
            label={say(words.showFrom)}
            {...{ value: start + 1, min: 1, max: last + 1, step: PAGE }}
            set={(value) => show(value - 1)}
          />
        )}
      </div>
      {last > 0 && <p class="hint">{say(phrases.someOf(PAGE, grouped(items.length)))}</p>}
    </div>
  );
}

/** Items that all have the same columns. */
export function ColumnTable(props: Pick<Props<Item>, "model" | "part" | "noun">): JSX.Element {
  const { model, part } = props;
  const columns = part.handler.sequence?.columns ?? {};
  return (
    <Items<Item>
      {...props}
      headings={Object.entries(columns).map(([name, { label }]) => label ?? name)}
      row={(slot) =>
        Object.keys(columns).map((column) => (
          <td key={column}>
            <ColumnField {...{ model, slot, columns, column }} />
          </td>
        ))
      }
    />
  );
}
