import type { Look } from "../look.ts";
import type { Noun } from "../parsing/item-messages.ts";
import type { Random } from "../random.ts";
import { type Item, lineOf } from "./columns.ts";
import { evaluate, mentions } from "./expression.ts";
import type { Adds, Axis, OwnPart, PartHandler } from "./handler.ts";
import { type Counted, counting, type Items, sequenceHandler } from "./sequence.ts";
import { fair } from "./skew.ts";
import { fillUnique, firstRepeat } from "./unique.ts";
import { type Columns, type Fields, isTyped, type Rule, type ValuesOf } from "./values.ts";

export interface RowsShape<Declared extends Columns = Columns> extends Counted {
  columns: Declared;
  /** No two rows are equal. */
  distinct?: boolean;
  /** How a row is drawn, where the rows are points on a board. */
  look?: Look;
}

export interface RowsPart extends OwnPart<"rows">, RowsShape {
  name: string;
}

/** A line for each item, with a value for each named column. */
export function rows<Name extends string, Declared extends Columns>(
  name: Name,
  shape: RowsShape<Declared>,
): RowsPart & Adds<Record<Name, ValuesOf<Declared>[]>> {
  return { kind: "rows", name, ...shape, handler: rowsHandler(name, shape) };
}

const ROW: Noun = { en: "row", ko: "행" };
/** A limit counts toward the size of an input only up to this, since it need not cost any work. */
const MOST_FOR_A_LIMIT = 1000;

function distinctRule(name: string, print: (item: Item) => string): Rule<Fields> {
  return {
    broken(input) {
      const items = input[name] as Item[];
      const [first, second] = firstRepeat(items, print) ?? [];
      if (second === undefined) return;
      const text = print(items[second]);
      return {
        en: `Rows ${first + 1} and ${second + 1} of ${name} are both “${text}”, but the contest never repeats one. Change or remove one.`,
        ko: `${name}의 ${first + 1}번째와 ${second + 1}번째 행이 모두 “${text}”인데, 원래 문제에서는 같은 행이 주어지지 않습니다. 하나를 바꾸거나 지워 주세요.`,
      };
    },
  };
}

/** Columns whose values run up to another number, such as the two ends of an edge. */
interface Limited {
  names: string[];
  min: number;
  /** How many values there are to choose from. */
  size: string;
}

function limitedColumns(columns: Columns): Limited[] {
  const groups = new Map<string, Limited>();
  for (const [name, column] of Object.entries(columns)) {
    if (isTyped(column) || typeof column.max !== "string") continue;
    const { max } = column;
    const min = typeof column.min === "number" ? column.min : 1;
    if (min < 0 || Object.keys(columns).some((other) => mentions(max, other))) continue;
    const group = groups.get(max) ?? { names: [], min, size: `${max} + 1 - ${min}` };
    groups.set(max, { ...group, names: [...group.names, name] });
  }
  return [...groups.values()];
}

/** `own` is what a graph does differently. */
export function rowsHandler(
  name: string,
  shape: RowsShape,
  own: Partial<Pick<Items<Item>, "noun" | "fill">> = {},
): PartHandler & Required<Pick<PartHandler, "resize" | "simpler">> {
  const { columns, count, until, distinct } = shape;
  const line = lineOf(columns);
  const limited = limitedColumns(columns);
  const itemsIn = (input: Fields): Item[] => input[name] as Item[];

  /** Rows may go without the limits changing, unless the count is computed or is a limit too. */
  const canDrop = (input: Fields): boolean =>
    typeof count !== "string" ||
    (count in input && !limited.some(({ size }) => mentions(size, count)));

  // A limit is an axis: taking values out of its range drops their rows and renumbers the rest.
  const limits = limited.map(
    ({ names, min, size }): Axis => ({
      size,
      id: `${name}.${size}`,
      label: size,
      length: (input) => evaluate(size, input),
      remove(input, start, many) {
        const drops = canDrop(input);
        const items = itemsIn(input).flatMap((old): Item[] => {
          const item = { ...old };
          for (const column of names) {
            const place = (old[column] as number) - min;
            if (place >= start + many) item[column] = place + min - many;
            else if (place >= start && drops) return [];
            else if (place >= start) item[column] = min + Math.max(0, start - 1);
          }
          return [item];
        });
        return { ...counting(count, input, items), [name]: items };
      },
    }),
  );

  function fill(items: Item[], [length]: number[], input: Fields, random: Random): Item[] {
    const taken = new Set([until, ...(distinct ? items.map(line.print) : [])]);
    const again = fair(random);
    const admits = (item: Item): boolean => {
      if (!distinct) return until === undefined || line.print(item) !== until;
      return taken.size < taken.add(line.print(item)).size;
    };
    return fillUnique(
      items,
      length,
      (isRetry) => line.random(input, isRetry ? again : random),
      admits,
    );
  }

  const base = sequenceHandler<Item>(
    {
      name,
      count,
      until,
      noun: ROW,
      read: (reader) => line.read(reader.line(), reader.input),
      print: line.print,
      simpler: line.simpler,
      fill,
      ...own,
    },
    limits,
  );
  const width = Object.keys(columns).length;
  return {
    ...base,
    sequence: { ...base.sequence, columns },
    rules: distinct ? [distinctRule(name, line.print)] : [],
    split: line.split,
    resize(input, [length, ...others]) {
      const isInside = (item: Item): boolean =>
        limited.every(({ names, min }, at) =>
          names.every((column) => Number(item[column]) - min < others[at]),
        );
      const old = itemsIn(input).slice(0, length);
      const kept = old.filter(isInside).map((item) => line.fitted(item, input));
      // Rows that a lower limit leaves outside are dropped. They are replaced if the count is fixed.
      const wanted =
        kept.length > 0 && canDrop(input) ? length - (old.length - kept.length) : length;
      const items = itemsIn(base.resize({ ...input, [name]: kept }, [wanted, ...others]));
      return { ...counting(count, input, items), [name]: items };
    },
    cellsAt: ([length, ...others]) =>
      others.reduce((sum, limit) => sum + Math.min(limit, MOST_FOR_A_LIMIT), length * width),
    room: ([length]) => length * line.room,
    starter: (terms) => ({
      kind: "rows",
      ...terms.repeated(name, shape),
      values: terms.columns(shape.columns),
    }),
  };
}
