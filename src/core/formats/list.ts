import { printRow, randomRow, resizedRow, within } from "./cells.ts";
import type { Adds, PartHandler } from "./handler.ts";
import type { DeclaredCells, Fields, Size, Value, ValueType } from "./values.ts";

export interface ListPart {
  kind: "list";
  name: string;
  length: Size;
  cells: DeclaredCells;
}

/** One line of cells. */
export function list<Name extends string, V extends Value = number>(
  name: Name,
  shape: { length: Size; cells: DeclaredCells<V> },
): ListPart & Adds<Record<Name, V[]>> {
  return { kind: "list", name, ...shape };
}

export function listHandler({ name, cells: declared, length: size }: ListPart): PartHandler {
  const cells = within(declared);
  const itemsIn = (input: Fields): Value[] => input[name] as Value[];
  /** The first `length` of these items, within the limits that the input now has. */
  const fitting = (items: Value[], length: number, input: Fields): Fields => ({
    [name]: resizedRow(items, length, within(declared, input)),
  });
  return {
    fields: {},
    axes: [
      {
        size,
        id: `${name}.length`,
        label: { en: "length", ko: "길이" },
        length: (input) => itemsIn(input).length,
        remove(input, start, count) {
          const left = itemsIn(input).toSpliced(start, count);
          return fitting(left, left.length, input);
        },
      },
    ],
    table: {
      name,
      cells,
      declared,
      rows: (input) => [itemsIn(input)],
      fromRows: (rows) => ({ [name]: rows[0] }),
    },
    isOneLine: true,
    split: (cells as ValueType).split,
    read(reader) {
      if (reader.known(size) === 0) {
        reader.input[name] = [];
        return;
      }
      const first = reader.line();
      // An array literal may run over many lines.
      const rows = [first];
      while (
        first.literal &&
        !first.nested &&
        reader.rows[reader.next]?.literal === first.literal
      ) {
        rows.push(reader.line());
      }
      const joined = rows[1] ? { ...first, tokens: rows.flatMap((row) => row.tokens) } : first;
      reader.input[name] = reader.cells([joined], size, declared)[0];
    },
    print: (input) => printRow(itemsIn(input), cells),
    random: (random, [length], numbers) => ({
      [name]: randomRow(length, within(declared, numbers), random),
    }),
    resize: (input, [length]) => fitting(itemsIn(input), length, input),
    starter: (terms) => ({
      kind: "list",
      ...terms.variable(name, cells),
      columns: terms.size(size),
      mayBeEmpty: terms.mayBeZero(size),
    }),
  };
}
