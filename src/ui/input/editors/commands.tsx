import { blankOf, within } from "../../../core/formats/cells.ts";
import type { Item } from "../../../core/formats/columns.ts";
import type { CommandsPart } from "../../../core/formats/commands.ts";
import { oneOf } from "../../../core/formats/word-types.ts";
import { useSay } from "../../context.ts";
import { ColumnField, Items } from "./Items.tsx";
import { editors, type PartProps } from "./Parts.tsx";
import { ValueField } from "./ValueField.tsx";
import { words } from "./words.ts";

editors.commands = function Commands({ model, part }: PartProps<CommandsPart>) {
  const say = useSay();
  const keywords = oneOf(Object.keys(part.commands));
  const blank = (command: string): Item => {
    const item: Item = { command };
    for (const [name, column] of Object.entries(part.commands[command])) {
      item[name] = blankOf(within(column, { ...model.state.cells, ...item }));
    }
    return item;
  };
  return (
    <Items<Item>
      {...{ model, part, noun: words.command }}
      row={(slot) => {
        const columns = part.commands[`${slot.item.command}`];
        return (
          <td class="command">
            <ValueField
              {...{ model, label: slot.name, cells: keywords, value: slot.item.command }}
              changed={(command) => slot.changed(blank(`${command}`))}
            />
            {Object.entries(columns).map(([column, { label }]) => (
              <span key={column} class="stepper">
                <span>{say(label ?? column)}</span>
                <ColumnField {...{ model, slot, columns, column }} />
              </span>
            ))}
          </td>
        );
      }}
    />
  );
};
