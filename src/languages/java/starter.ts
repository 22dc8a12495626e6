import type { DataType, Signature } from "../function/signature.ts";
import {
  bracing,
  indented,
  looksAhead,
  type Outline,
  type Read,
  type Repeat,
  rowType,
  type Scalar,
  thenAnswer,
  type Variable,
} from "../starters/outline.ts";

const NEXT_LINE = "reader.readLine()";
const LONG = { plain: "long", boxed: "Long", stream: "Long", zero: "0" };
const TYPES = {
  int: { plain: "int", boxed: "Integer", stream: "Int", zero: "0" },
  long: LONG,
  bigint: LONG,
  double: { plain: "double", boxed: "Double", stream: "Double", zero: "0" },
  char: { plain: "char", boxed: "Character", stream: "", zero: "' '" },
  string: { plain: "String", boxed: "String", stream: "", zero: '""' },
  boolean: { plain: "boolean", boxed: "Boolean", stream: "", zero: "false" },
};

function parsed(type: Scalar, token = "tokens.nextToken()"): string {
  const { boxed, stream } = TYPES[type];
  return stream
    ? `${boxed}.parse${stream}(${token})`
    : type === "char"
      ? `${token}.charAt(0)`
      : token;
}

function cells(type: Scalar, line: string, mayBeEmpty = false): string {
  const { boxed, stream } = TYPES[type];
  if (type === "char") return `${line}.trim().toCharArray()`;
  const words = `${line}.trim().split("\\\\s+")`;
  if (!stream && !mayBeEmpty) return words;
  const all = `Arrays.stream(${words})${mayBeEmpty ? ".filter(token -> !token.isEmpty())" : ""}`;
  return (
    all +
    (stream ? `.mapTo${stream}(${boxed}::parse${stream}).toArray()` : ".toArray(String[]::new)")
  );
}

const tokenized = (line: string): string => `tokens = new StringTokenizer(${line});`;
const declared = ({ name, type }: Variable): string =>
  `${TYPES[type].plain} ${name} = ${parsed(type)};`;
const braced = bracing(4);
const counting = (index: string, count: string): string =>
  `for (int ${index} = 0; ${index} < ${count}; ${index}++)`;

/** A loop's variables must differ from those of the loops around it, of which there are `depth`. */
function loop(
  { count, until }: Repeat,
  index: string,
  depth: number,
  body: (line: string) => string[],
): string[] {
  if (count) return braced(counting(index, count), body(NEXT_LINE));
  const line = depth ? `line${depth + 1}` : "line";
  const isMore = until === undefined ? "" : ` && !${line}.equals(${JSON.stringify(until)})`;
  return braced(`for (String ${line}; (${line} = ${NEXT_LINE}) != null${isMore}; )`, body(line));
}

/** Fills row `i` of an array, which is allocated only if `columns` is given. */
function filled(row: string, type: Scalar, columns?: string): string[] {
  return columns
    ? [tokenized(NEXT_LINE), `${counting("j", columns)} ${row}[j] = ${parsed(type)};`]
    : [`${row} = ${cells(type, NEXT_LINE)};`];
}

function table(read: Read & { kind: "grid" | "box" }): string[] {
  const { name, type, rows } = read;
  const { plain } = TYPES[type];
  const columns = type === "char" ? undefined : read.columns;
  if (read.kind === "box") {
    const layer = braced(counting("i", read.rows), filled(`${name}[layer][i]`, type, columns));
    return [
      `${plain}[][][] ${name} = new ${plain}[${read.layers}][${rows}][${columns ?? ""}];`,
      ...braced(counting("layer", read.layers), layer),
    ];
  }
  if (!rows) {
    return [
      `${plain}[][] ${name} = reader.lines().map(row -> ${cells(type, "row")}).toArray(${plain}[][]::new);`,
    ];
  }
  return [
    `${plain}[][] ${name} = new ${plain}[${rows}][${columns ?? ""}];`,
    ...braced(counting("i", rows), filled(`${name}[i]`, type, columns)),
  ];
}

/** An array if the count is known, and else a list. `item` gives some statements and then the item. */
function collected(
  read: Repeat & { name: string },
  { plain, boxed }: { plain: string; boxed: string },
  depth: number,
  item: (line: string) => string[],
): string[] {
  const { name, count } = read;
  return [
    count
      ? `${plain}[] ${name} = new ${plain}[${count}];`
      : `List<${boxed}> ${name} = new ArrayList<>();`,
    ...loop(read, "i", depth, (line) => {
      const lines = item(line);
      return lines.with(
        -1,
        count ? `${name}[i] = ${lines.at(-1)};` : `${name}.add(${lines.at(-1)});`,
      );
    }),
  ];
}

function statements(read: Read, line: string, depth: number, answer: string[]): string[] {
  switch (read.kind) {
    case "numbers":
      return [tokenized(line), ...read.values.map(declared)];
    case "list":
      return [
        `${TYPES[read.type].plain}[] ${read.name} = ${cells(read.type, line, read.mayBeEmpty)};`,
      ];
    case "grid":
    case "box":
      return table(read);
    case "rows": {
      const { values } = read;
      const [{ type }, second] = values;
      if (!second)
        return collected(read, TYPES[type], depth, (row) => [parsed(type, `${row}.trim()`)]);
      const row = rowType(read.name);
      return [
        ...braced(
          `class ${row}`,
          values.map((each) => `${TYPES[each.type].plain} ${each.name};`),
        ),
        ...collected(read, { plain: row, boxed: row }, depth, (text) => [
          tokenized(text),
          `${row} row = new ${row}();`,
          ...values.map((each) => `row.${each.name} = ${parsed(each.type)};`),
          "row",
        ]),
      ];
    }
    case "text":
      return [`String ${read.name} = ${line};`];
    case "lines":
      return collected(read, TYPES.string, depth, (text) => [text]);
    case "commands":
      return loop(read, "i", depth, (text) => [
        tokenized(text),
        "String command = tokens.nextToken();",
        ...Object.entries(read.commands).flatMap(([keyword, values], at) => [
          `${at > 0 ? "} else " : ""}if (command.equals(${JSON.stringify(keyword)})) {`,
          ...indented(values.length > 0 ? values.map(declared) : [""], 4),
        ]),
        "}",
      ]);
    case "cases": {
      const body = (first?: string): string[] => block(read.reads, depth + 1, answer, first);
      if (!looksAhead(read)) return loop(read, `testCase${depth ? depth + 1 : ""}`, depth, body);
      const again = ["reader.reset();", ...body(), "reader.mark(1 << 20);"];
      return ["reader.mark(1 << 20);", ...loop(read, "", depth, () => again)];
    }
  }
}

function block(reads: Read[], depth: number, answer: string[], first = NEXT_LINE): string[] {
  return thenAnswer(reads, answer, (read, at, inner) =>
    statements(read, at ? NEXT_LINE : first, depth, inner),
  );
}

const written = ({ scalar, depth }: DataType): string => TYPES[scalar].plain + "[]".repeat(depth);

export function javaHeading({ name, parameters, returns }: Signature): string {
  const list = parameters.map((each) => `${written(each)} ${each.name}`).join(", ");
  return `public ${written(returns)} ${name}(${list})`;
}

function answering({ answer: { type, names, separator }, prompt }: Outline): string[] {
  const { plain, boxed, zero } = TYPES[type];
  if (!separator) {
    const variables = names.map((name) => `${plain} ${name} = ${zero};`);
    return [
      "",
      ...variables,
      `// ${prompt}`,
      "",
      ...names.map((name) => `System.out.println(${name});`),
    ];
  }
  return [
    "",
    `List<${boxed}> answer = new ArrayList<>();`,
    `// ${prompt}`,
    "",
    "StringBuilder output = new StringBuilder();",
    `for (${plain} token : answer) output.append(token).append("${separator}");`,
    `System.out.${separator === " " ? "println" : "print"}(output);`,
  ];
}

export function javaStarter(outline: Outline): string[] {
  const { reads, prompt, signature } = outline;
  if (signature) {
    const { returns } = signature;
    const zero = returns.depth ? "{}" : TYPES[returns.scalar].zero;
    const body = [`${written(returns)} answer = ${zero};`, `// ${prompt}`, "", "return answer;"];
    return [
      "import java.util.*;",
      "",
      ...braced("class Solution", braced(javaHeading(signature), body)),
    ];
  }
  const main = braced("public static void main(String[] args) throws IOException", [
    "BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));",
    "StringTokenizer tokens;",
    ...block(reads, 0, answering(outline)),
  ]);
  return ["import java.io.*;", "import java.util.*;", "", ...braced("public class Main", main)];
}
