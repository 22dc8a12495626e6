import type { DataType, Signature } from "../function/signature.ts";
import {
  bracing,
  everyRead,
  indented,
  type Named,
  type Outline,
  type Read,
  type Repeat,
  type Scalar,
  thenAnswer,
  type Variable,
} from "../starters/outline.ts";

interface Style {
  isTyped: boolean;
  /** Every value is kept, in the shape that a solver is given. */
  isForSolver?: boolean;
}

const NEXT_LINE = "lines[next++]";
const TYPES = {
  int: "number",
  long: "number",
  bigint: "bigint",
  double: "number",
  char: "string",
  string: "string",
  boolean: "boolean",
};
const CONVERTERS: Record<string, string | undefined> = { number: "Number", bigint: "BigInt" };
const ZERO: Record<string, string> = { number: "0", bigint: "0n", string: '""', boolean: "false" };

const written = (type: keyof typeof TYPES, depth: number): string =>
  TYPES[type] + "[]".repeat(depth);
const words = (line: string): string => `${line}.trim().split(/\\s+/)`;
const braced = bracing(2);

export function converted(type: Scalar, token: string): string {
  const converter = CONVERTERS[TYPES[type]];
  return converter ? `${converter}(${token})` : token;
}

function cells(type: Scalar, line: string, mayBeEmpty = false): string {
  if (type === "char") return `[...${line}.trim()]`;
  const converter = CONVERTERS[TYPES[type]];
  return (
    words(line) + (mayBeEmpty ? ".filter(Boolean)" : "") + (converter ? `.map(${converter})` : "")
  );
}

/** An object's text, from its keys and the expressions for their values. */
export function objectOf(entries: [key: string, value: string][]): string {
  const members = entries.map(([key, value]) => {
    if (key === value) return key;
    return `${/^[\p{L}_][\p{L}\d_]*$/u.test(key) ? key : JSON.stringify(key)}: ${value}`;
  });
  return `{ ${members.join(", ")} }`;
}

/** The object that holds all that was read. */
export const inputOf = (reads: Read[]): string =>
  objectOf(
    reads
      .flatMap<Named>((read) => (read.kind === "numbers" ? read.values : read))
      .map(({ key, name }) => [key, name]),
  );

const fromTokens = (values: Variable[], first: number): [string, string][] =>
  values.map(({ key, type }, at) => [key, converted(type, `tokens[${first + at}]`)]);

function loop({ count, until }: Repeat, index: string, body: string[]): string[] {
  if (count) return braced(`for (let ${index} = 0; ${index} < ${count}; ${index}++)`, body);
  if (until === undefined) return braced("while (next < lines.length)", body);
  return [...braced(`while (lines[next].trimEnd() !== ${JSON.stringify(until)})`, body), "next++;"];
}

function numbers(values: Variable[]): string[] {
  const names = values.map(({ name }) => name).join(", ");
  const [{ type }] = values;
  if (type !== "char" && values.every((each) => TYPES[each.type] === TYPES[type])) {
    return [`const [${names}] = ${cells(type, NEXT_LINE)};`];
  }
  const tokens = `${values[0].name}Line`;
  return [
    `const ${tokens} = ${words(NEXT_LINE)};`,
    ...values.map(
      (each, at) => `const ${each.name} = ${converted(each.type, `${tokens}[${at}]`)};`,
    ),
  ];
}

const rowsOf = (type: Scalar, count?: string): string =>
  `lines.slice(${count ? `next, (next += ${count})` : "next"}).map((row) => ${cells(type, "row")})`;

function statements(read: Read, style: Style, answer: string[]): string[] {
  if (read.kind === "numbers") return numbers(read.values);
  const { name } = read;
  const declare = (type: string, value: string): string =>
    `const ${name}${style.isTyped && type ? `: ${type}` : ""} = ${value};`;
  const collect = (type: string, repeat: Repeat, body: string[]): string[] => [
    declare(type, "[]"),
    ...loop(repeat, "i", body),
  ];
  const tokens = `const tokens = ${words(NEXT_LINE)};`;
  switch (read.kind) {
    case "list": {
      const line = read.mayBeEmpty ? `(${NEXT_LINE} ?? "")` : NEXT_LINE;
      return [declare(written(read.type, 1), cells(read.type, line, read.mayBeEmpty))];
    }
    case "grid":
      return [declare(written(read.type, 2), rowsOf(read.type, read.rows))];
    case "box":
      return collect(written(read.type, 3), { count: read.layers }, [
        `${name}.push(${rowsOf(read.type, read.rows)});`,
      ]);
    case "rows": {
      const { values } = read;
      const [{ type }, second] = values;
      if (!second && !style.isForSolver) {
        return collect(written(type, 1), read, [
          `${name}.push(${converted(type, `${NEXT_LINE}.trim()`)});`,
        ]);
      }
      const row = objectOf(values.map((each) => [each.key, TYPES[each.type]])).replaceAll(",", ";");
      return collect(style.isForSolver ? "" : `${row}[]`, read, [
        tokens,
        `${name}.push(${objectOf(fromTokens(values, 0))});`,
      ]);
    }
    case "text":
      return [declare("", NEXT_LINE)];
    case "lines":
      return read.count
        ? [declare("", `lines.slice(next, (next += ${read.count}))`)]
        : collect("string[]", read, [`${name}.push(${NEXT_LINE});`]);
    case "commands": {
      const branches = Object.entries(read.commands).flatMap(([keyword, values], at) => {
        const command = JSON.stringify(keyword);
        const body = style.isForSolver
          ? [
              `${name}.push(${objectOf([["command", `${command} as const`], ...fromTokens(values, 1)])});`,
            ]
          : values.map(
              (each, place) =>
                `const ${each.name} = ${converted(each.type, `tokens[${place + 1}]`)};`,
            );
        return [
          `${at > 0 ? "} else " : ""}if (tokens[0] === ${command}) {`,
          ...indented(body.length > 0 ? body : [""], 2),
        ];
      });
      const body = [tokens, ...branches, "}"];
      return style.isForSolver ? collect("", read, body) : loop(read, "i", body);
    }
    case "cases":
      return style.isForSolver
        ? collect("", read, [
            ...block(read.reads, style, []),
            `${name}.push(${inputOf(read.reads)});`,
          ])
        : loop(read, "testCase", block(read.reads, style, answer));
  }
}

function block(reads: Read[], style: Style, answer: string[]): string[] {
  return thenAnswer(reads, answer, (read, _, inner) => statements(read, style, inner));
}

/** Reads standard input into one variable a field, and then does `answer`. It needs `fs`. */
export function readingLines(reads: Read[], style: Style, answer: string[] = []): string[] {
  // Spaces and empty lines may be data, which `trim` would take.
  const isExact = everyRead(reads).some(
    (read) =>
      read.kind === "text" || read.kind === "lines" || (read.kind === "list" && read.mayBeEmpty),
  );
  const split = isExact ? 'replace(/\\r?\\n$/, "").split(/\\r?\\n/)' : 'trim().split("\\n")';
  return [
    `const lines = fs.readFileSync(0, "utf8").${split};`,
    "let next = 0;",
    ...block(reads, style, answer),
  ];
}

export function scriptHeading({ name, parameters, returns }: Signature, isTyped: boolean): string {
  const typed = ({ scalar, depth }: DataType): string =>
    isTyped ? `: ${written(scalar, depth)}` : "";
  return `function ${name}(${parameters.map((each) => each.name + typed(each)).join(", ")})${typed(returns)}`;
}

export function scriptStarter(
  { reads, answer, prompt, signature }: Outline,
  isTyped: boolean,
): string[] {
  const variable = (name: string, { scalar, depth }: DataType): string =>
    depth
      ? `const ${name}${isTyped ? `: ${written(scalar, depth)}` : ""} = [];`
      : `let ${name} = ${ZERO[TYPES[scalar]]};`;
  if (signature) {
    const body = [variable("answer", signature.returns), `// ${prompt}`, "", "return answer;"];
    return braced(scriptHeading(signature, isTyped), body);
  }
  const { type, names, separator } = answer;
  return [
    isTyped ? 'import * as fs from "node:fs";\n' : 'const fs = require("fs");',
    ...readingLines(reads, { isTyped }, [
      "",
      ...names.map((name) => variable(name, { scalar: type, depth: separator ? 1 : 0 })),
      `// ${prompt}`,
      "",
      ...names.map((name) => `console.log(${separator ? `answer.join("${separator}")` : name});`),
    ]),
  ];
}
