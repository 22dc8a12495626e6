import {
  defineFormat,
  type Format,
  type FunctionName,
  type Parsed,
  type TypedPart,
} from "../format.ts";
import { noItems, notAnArgument } from "../parsing/item-messages.ts";
import { type Literal, type LiteralRow, literalRows } from "../parsing/literals.ts";
import { leftOver } from "../parsing/messages.ts";
import type { Reader, Row } from "../parsing/reader.ts";
import type { Answer } from "../problem.ts";
import { holdsCharacters } from "./cells.ts";
import type { PartHandler } from "./handler.ts";
import { handlersOf, type Part } from "./parts.ts";
import { type Field, type Fields, isRange, type Rule } from "./values.ts";

/** The format of a problem that is posed as a function: one literal for each argument. */
export function defineFunction<const Parts extends readonly TypedPart<unknown>[]>(
  call: FunctionName,
  parts: Parts,
  rules: readonly Rule<Parsed<Parts>>[] = [],
): Format<Parsed<Parts>> {
  const each = parts.flatMap((part): Part[] =>
    part.kind === "numbers"
      ? Object.entries(part.fields).map(([name, field]) => ({ ...part, fields: { [name]: field } }))
      : [part],
  );
  const asArguments = each.map((part) => ({ ...part, handler: argumentHandler(part) }));
  return { ...defineFormat(asArguments as unknown as Parts, rules), call, printAnswer: asJson };
}

/** Compact, as every language's driver prints it. Unlike `JSON.stringify`, it takes a `bigint`. */
function asJson(answer: Answer): string {
  if (typeof answer === "object") return `[${answer.map(asJson)}]`;
  return typeof answer === "string" ? JSON.stringify(answer) : String(answer);
}

const isScalar = (literal: Literal): literal is Literal & { value: string } =>
  typeof literal.value === "string";

function rowOf(line: number, tokens: string[], text?: string): Row {
  return { line, tokens, text, literal: 0, nested: false };
}

/** The lines that a literal of this depth would be in a contest's input. A string is a line. */
function rowsIn({ line, value }: Literal, depth: number, name: string): Row[] {
  if (typeof value === "string") {
    if (depth > 1) throw notAnArgument(line, name, true);
    return [rowOf(line, value.trim().split(/\s+/), value)];
  }
  if (depth > 1) return value.flatMap((item) => rowsIn(item, depth - 1, name));
  if (depth === 0 || !value.every(isScalar)) throw notAnArgument(line, name, depth > 0);
  return [
    rowOf(
      line,
      value.map((item) => item.value),
    ),
  ];
}

/** The next argument. A list that was typed with no brackets is all that its line holds. */
function takeLiteral(reader: Reader, name: string, isList: boolean): Literal {
  const { argument, line } = reader.line([{ label: name }]) as LiteralRow;
  if (!isList || !isScalar(argument)) return argument;
  const value = [argument];
  for (; reader.rows[reader.next]?.line === line; reader.next++) {
    value.push((reader.rows[reader.next] as LiteralRow).argument as typeof argument);
  }
  return { line, value };
}

function argumentHandler(part: Part): PartHandler {
  const [inner] = handlersOf({ parts: [part] });
  const { table, sequence, axes, isOneLine } = inner;
  const name =
    "name" in part ? (part.name as string) : Object.keys({ ...inner.fields, ...inner.typed })[0];
  const isSpelt = (table !== undefined && holdsCharacters(table.cells)) || part.kind === "commands";
  const depth = table ? axes.length : sequence ? 2 : 0;
  const columns = Object.keys(sequence?.columns ?? {});
  const literal = (value: Field): string => {
    if (typeof value === "string") return JSON.stringify(value);
    if (typeof value !== "object") return String(value);
    return `[${(Array.isArray(value) ? value : columns.map((key) => value[key])).map(literal).join(", ")}]`;
  };
  /** Characters and commands are passed as strings. */
  const spelt = (input: Fields): Field => {
    const lines = [inner.print(input)].flat();
    return isOneLine ? lines[0] : lines;
  };
  return {
    ...inner,
    split: literalRows,
    read(reader) {
      const argument = takeLiteral(reader, name, depth === 1);
      const { line, value } = argument;
      const least = axes[0] && isRange(axes[0].size) ? axes[0].size.min : 0;
      if (value.length === 0 && least > 0) throw noItems(line, name);
      const rows = rowsIn(argument, depth, name);
      // An empty array holds no rows, but a part with a free size looks for one.
      if (value.length === 0 && table && isRange(axes[0].size)) {
        reader.input[name] = [];
        return;
      }
      const own = { ...reader, rows, next: 0, lastLine: rows.at(-1)?.line ?? line };
      inner.read(own, 0);
      const extra = rows.slice(own.next).find(({ tokens }) => tokens.length > 0);
      if (extra) throw leftOver(extra.line, extra.tokens.join(" "));
    },
    print: (input) => literal(isSpelt ? spelt(input) : input[name]),
    // Quotes, commas and brackets take room too.
    ...(inner.room && { room: (lengths) => 2 * (inner.room?.(lengths) ?? 0) }),
  };
}
