import { isLeetCode, type Signature } from "../function/signature.ts";
import {
  everyRead,
  indented,
  isOneLine,
  looksAhead,
  type Outline,
  type Read,
  type Repeat,
  type Scalar,
  thenAnswer,
  type Variable,
} from "../starters/outline.ts";

const NEXT_LINE = "input()";
const ZERO = { int: "0", long: "0", bigint: "0", double: "0.0", boolean: "False", string: '""' };

const converter = (type: Scalar): string | undefined =>
  type === "double" ? "float" : type === "char" || type === "string" ? undefined : "int";

function cells(type: Scalar, line: string): string {
  if (type === "char") return `list(${line}.strip())`;
  return converter(type) ? `list(map(${converter(type)}, ${line}.split()))` : `${line}.split()`;
}

const one = (type: Scalar, line: string): string =>
  converter(type) ? `${converter(type)}(${line})` : `${line}.strip()`;

/** Gives each variable its value from `words`, a list of strings. */
function unpacked(values: Variable[], words: string): string[] {
  const names = values.map(({ name }) => name).join(", ");
  const converters = values.map(({ type }) => converter(type));
  const [first] = converters;
  if (values.length === 1) return [`${names} = ${first ? `${first}(${words}[0])` : `${words}[0]`}`];
  if (first && converters.every((each) => each === first))
    return [`${names} = map(${first}, ${words})`];
  return [
    `${names} = ${words}`,
    ...values.flatMap(({ name }, at) =>
      converters[at] ? `${name} = ${converters[at]}(${name})` : [],
    ),
  ];
}

/** `body` is given the expression for its first line. */
function loop({ count, until }: Repeat, body: (line: string) => string[]): string[] {
  if (count) return [`for _ in range(${count}):`, ...indented(body(NEXT_LINE), 4)];
  const stop =
    until === undefined ? [] : [`if line.rstrip() == ${JSON.stringify(until)}:`, "    break"];
  return ['for line in iter(input, ""):', ...indented([...stop, ...body("line")], 4)];
}

/** A list with one item for each line. */
function collected(name: string, repeat: Repeat, item: (line: string) => string): string[] {
  if (repeat.count) return [`${name} = [${item(NEXT_LINE)} for _ in range(${repeat.count})]`];
  return [`${name} = []`, ...loop(repeat, (line) => [`${name}.append(${item(line)})`])];
}

const wholeLine = (line: string): string => `${line}.rstrip("\\n")`;

function statements(read: Read, line: string, answer: string[]): string[] {
  if (read.kind === "numbers") {
    const [{ name, type }, second] = read.values;
    return second ? unpacked(read.values, `${line}.split()`) : [`${name} = ${one(type, line)}`];
  }
  const { name } = read;
  switch (read.kind) {
    case "list":
      return [`${name} = ${cells(read.type, line)}`];
    case "grid":
      return read.rows
        ? collected(name, { count: read.rows }, (row) => cells(read.type, row))
        : [`${name} = [${cells(read.type, "row")} for row in sys.stdin]`];
    case "box": {
      const layer = `[${cells(read.type, NEXT_LINE)} for _ in range(${read.rows})]`;
      return [`${name} = [${layer} for _ in range(${read.layers})]`];
    }
    case "rows": {
      const { values } = read;
      if (values.length === 1) return collected(name, read, (row) => one(values[0].type, row));
      const tuple = `(${values.map((each) => each.name).join(", ")})`;
      return [
        `${name} = []`,
        ...loop(read, (row) => [...unpacked(values, `${row}.split()`), `${name}.append(${tuple})`]),
      ];
    }
    case "text":
      return [`${name} = ${wholeLine(line)}`];
    case "lines":
      return collected(name, read, wholeLine);
    case "commands":
      return loop(read, (row) => [
        `command, *tokens = ${row}.split()`,
        ...Object.entries(read.commands).flatMap(([keyword, values], at) => [
          `${at > 0 ? "elif" : "if"} command == ${JSON.stringify(keyword)}:`,
          ...indented(values.length > 0 ? unpacked(values, "tokens") : ["pass"], 4),
        ]),
      ]);
    case "cases":
      return loop(read, (first) =>
        first === NEXT_LINE || isOneLine(read.reads[0])
          ? block(read.reads, answer, first)
          : ["unread.append(line)", ...block(read.reads, answer)],
      );
  }
}

function block(reads: Read[], answer: string[], first = NEXT_LINE): string[] {
  return thenAnswer(reads, answer, (read, at, inner) =>
    statements(read, at ? NEXT_LINE : first, inner),
  );
}

export function pythonHeading(signature: Signature): string {
  const names = signature.parameters.map(({ name }) => name);
  return isLeetCode(signature)
    ? `class Solution:\n    def ${signature.name}(${["self", ...names].join(", ")}):`
    : `def ${signature.name}(${names.join(", ")}):`;
}

export function pythonStarter({ reads, answer, prompt, signature }: Outline): string[] {
  if (signature) {
    const { scalar, depth } = signature.returns;
    const body = [`answer = ${depth ? "[]" : ZERO[scalar]}`, `# ${prompt}`, "", "return answer"];
    return [pythonHeading(signature), ...indented(body, isLeetCode(signature) ? 8 : 4)];
  }
  const { type, names, separator } = answer;
  const printed = separator === " " ? "*answer" : `*answer, sep="\\n"`;
  const answering = [
    "",
    ...names.map((name) => `${name} = ${separator ? "[]" : ZERO[type]}`),
    `# ${prompt}`,
    "",
    ...names.map((name) => `print(${separator ? printed : name})`),
  ];
  const input = everyRead(reads).some(looksAhead)
    ? ["unread = []", "input = lambda: unread.pop() if unread else sys.stdin.readline()"]
    : ["input = sys.stdin.readline"];
  return ["import sys", "", ...input, ...block(reads, answering)];
}
