import { exactRows } from "../parsing/exact.ts";
import { notAllowed } from "../parsing/messages.ts";
import { type Item, lineOf } from "./columns.ts";
import type { Adds, OwnPart, PartHandler } from "./handler.ts";
import { type Counted, padded, sequenceHandler } from "./sequence.ts";
import type { Columns, ValuesOf } from "./values.ts";
import { oneOf } from "./word-types.ts";

type Keywords = Record<string, Columns>;

export interface CommandsPart extends OwnPart<"commands">, Counted {
  name: string;
  commands: Keywords;
}

type CommandOf<Declared> = {
  [Keyword in keyof Declared]: { command: `${Keyword & (string | number)}` } & ValuesOf<
    Declared[Keyword]
  >;
}[keyof Declared];

const COMMAND = { en: "command", ko: "명령" };

/** Lines that each begin with a keyword, which decides the values that follow it. */
export function commands<Name extends string, Declared extends Keywords>(
  name: Name,
  shape: Counted & { commands: Declared },
): CommandsPart & Adds<Record<Name, CommandOf<Declared>[]>> {
  const keyword = oneOf(Object.keys(shape.commands));
  // With its keyword as its first column, a command is a line like any other.
  const lines = new Map(
    Object.entries(shape.commands).map(([command, columns]) => [
      command,
      lineOf({ command: oneOf([command], COMMAND), ...columns }),
    ]),
  );
  const lineFor = (command: unknown) => lines.get(command as string) as ReturnType<typeof lineOf>;
  const base = sequenceHandler<Item>({
    name,
    count: shape.count,
    until: shape.until,
    noun: COMMAND,
    read(reader) {
      const row = reader.line();
      const { line, tokens } = row;
      const command = keyword.read(tokens[0] ?? "");
      if (command === undefined) throw notAllowed(line, tokens[0] ?? "", keyword, COMMAND);
      return lineFor(command).read(row, reader.input);
    },
    print: (item) => lineFor(item.command).print(item),
    fill(items, [count], input, random) {
      // Each input has its own mix, so that some are mostly one command, and a stack grows deep.
      const mix = [...lines.values()].flatMap((line) => Array(random.pick([1, 1, 4])).fill(line));
      const kept = items.map((item) => lineFor(item.command).fitted(item, input));
      return padded(kept, count, () => random.pick(mix).random(input, random));
    },
    simpler: (item, input) => lineFor(item.command).simpler(item, input),
  });
  const widest = Math.max(...[...lines.values()].map((line) => line.room));
  const handler: PartHandler = {
    ...base,
    split: exactRows,
    room: ([count]) => count * widest,
    starter: (terms) => ({
      kind: "commands",
      ...terms.repeated(name, shape),
      commands: Object.fromEntries(
        Object.entries(shape.commands).map(([command, columns]) => [
          command,
          terms.columns(columns),
        ]),
      ),
    }),
  };
  return { kind: "commands", name, ...shape, handler };
}
