import { type DataType, isLeetCode, type Signature } from "../function/signature.ts";
import {
  bracing,
  everyRead,
  indented,
  looksAhead,
  type Outline,
  type Read,
  type Repeat,
  rowType,
  thenAnswer,
  type Variable,
} from "../starters/outline.ts";

const TYPES = {
  int: "int",
  long: "long long",
  bigint: "long long",
  double: "double",
  char: "char",
  string: "string",
  boolean: "bool",
};

const READ_ROW = `template <class T> vector<T> readRow() {
    string text;
    getline(cin >> ws, text);
    istringstream tokens(text);
    vector<T> row;
    for (T token; tokens >> token;) row.push_back(token);
    return row;
}`;

/** Where a read's first line comes from, and whether some other read takes a whole line. */
interface Source {
  /** A loop has already put that line in `line`. */
  isTaken: boolean;
  /** If so, `cin >>` must not leave the rest of its line behind. */
  isByLine: boolean;
}

const takesLines = (read: Read): boolean =>
  /^(text|lines)$/.test(read.kind) ||
  (read.kind === "list" && !read.columns && read.mayBeEmpty) ||
  ((read.kind === "rows" || read.kind === "commands" || read.kind === "cases") && !read.count);

const braced = bracing(4);

function declared(values: Variable[]): string[] {
  const types = Map.groupBy(values, ({ type }) => TYPES[type]);
  return [...types].map(([type, all]) => `${type} ${all.map(({ name }) => name).join(", ")};`);
}

const extracted = (stream: string, values: Variable[], owner = ""): string =>
  `${stream} >> ${values.map(({ name }) => owner + name).join(" >> ")};`;

/** Statements that read to the end of a line. `use` is given the stream. */
function fromLine({ isTaken, isByLine }: Source, use: (stream: string) => string[]): string[] {
  if (isTaken) return ["istringstream tokens(line);", ...use("tokens")];
  return [...use("cin"), ...(isByLine ? ["cin.ignore(INT_MAX, '\\n');"] : [])];
}

function loop(
  { count, until }: Repeat,
  index: string,
  isByLine: boolean,
  body: (source: Source) => string[],
): string[] {
  const isMore = until === undefined ? "" : ` && line != ${JSON.stringify(until)}`;
  const head = count
    ? `for (int ${index} = 0; ${index} < ${count}; ${index}++)`
    : `for (string line; getline(cin, line)${isMore};)`;
  return braced(head, body({ isTaken: !count, isByLine }));
}

function list(read: Read & { kind: "list" }, source: Source): string[] {
  const { name, columns } = read;
  const type = TYPES[read.type];
  const row = `vector<${type}> ${name}`;
  if (columns) {
    return [
      `${row}(${columns});`,
      ...fromLine(source, (stream) => [`for (auto& token : ${name}) ${stream} >> token;`]),
    ];
  }
  if (!source.isTaken && !read.mayBeEmpty) return [`${row} = readRow<${type}>();`];
  const each = fromLine({ ...source, isTaken: true }, (stream) => [
    `for (${type} token; ${stream} >> token;) ${name}.push_back(token);`,
  ]);
  return [
    `${row};`,
    ...(source.isTaken ? each : braced("if (string line; getline(cin, line))", each)),
  ];
}

function table(read: Read & { kind: "grid" | "box" }, source: Source): string[] {
  const { name, rows, columns } = read;
  const type = TYPES[read.type];
  const [row, grid] = [`vector<${type}>`, `vector<vector<${type}>>`];
  const eachCell = (rowsOf: string): string[] => [
    `for (auto& row : ${rowsOf})`,
    "    for (auto& token : row) cin >> token;",
  ];
  if (read.kind === "box") {
    return [
      `vector<${grid}> ${name}(${read.layers}, ${grid}(${rows}, ${row}(${columns})));`,
      ...fromLine(source, () => [`for (auto& layer : ${name})`, ...indented(eachCell("layer"), 4)]),
    ];
  }
  if (rows && columns) {
    return [
      `${grid} ${name}(${rows}, ${row}(${columns}));`,
      ...fromLine(source, () => eachCell(name)),
    ];
  }
  const isMore = rows ? `(int) ${name}.size() < ${rows}` : "!(cin >> ws).eof()";
  return [`${grid} ${name};`, `while (${isMore}) ${name}.push_back(readRow<${type}>());`];
}

function statements(read: Read, source: Source, answer: string[]): string[] {
  const { isTaken, isByLine } = source;
  switch (read.kind) {
    case "numbers":
      return [
        ...declared(read.values),
        ...fromLine(source, (stream) => [extracted(stream, read.values)]),
      ];
    case "list":
      return list(read, source);
    case "grid":
    case "box":
      return table(read, source);
    case "rows": {
      const { name, values } = read;
      const isStruct = values.length > 1;
      const row = isStruct ? rowType(name) : TYPES[values[0].type];
      const take = (stream: string): string[] => [
        isStruct ? extracted(stream, values, "row.") : `${stream} >> row;`,
      ];
      const rows =
        read.count && !isByLine
          ? [`vector<${row}> ${name}(${read.count});`, `for (auto& row : ${name}) ${take("cin")}`]
          : [
              `vector<${row}> ${name};`,
              ...loop(read, "i", isByLine, (each) => [
                `${row} row;`,
                ...fromLine(each, take),
                `${name}.push_back(row);`,
              ]),
            ];
      return [...(isStruct ? braced(`struct ${row}`, declared(values), "};") : []), ...rows];
    }
    case "text":
      return isTaken
        ? [`string ${read.name} = line;`]
        : [`string ${read.name};`, `getline(cin, ${read.name});`];
    case "lines":
      return read.count
        ? [
            `vector<string> ${read.name}(${read.count});`,
            `for (auto& line : ${read.name}) getline(cin, line);`,
          ]
        : [
            `vector<string> ${read.name};`,
            ...loop(read, "i", isByLine, () => [`${read.name}.push_back(line);`]),
          ];
    case "commands":
      return loop(read, "i", isByLine, (each) =>
        fromLine(each, (stream) => [
          "string command;",
          `${stream} >> command;`,
          ...Object.entries(read.commands).flatMap(([keyword, values], at) => [
            `${at > 0 ? "} else " : ""}if (command == ${JSON.stringify(keyword)}) {`,
            ...indented(
              values.length > 0 ? [...declared(values), extracted(stream, values)] : [""],
              4,
            ),
          ]),
          "}",
        ]),
      );
    case "cases":
      return loop(read, "testCase", isByLine, (each) =>
        looksAhead(read)
          ? [
              "cin.seekg(-1 - (int) line.size(), ios::cur);",
              ...block(read.reads, { isTaken: false, isByLine }, answer),
            ]
          : block(read.reads, each, answer),
      );
  }
}

function block(reads: Read[], source: Source, answer: string[]): string[] {
  return thenAnswer(reads, answer, (read, at, inner) =>
    statements(read, at ? { ...source, isTaken: false } : source, inner),
  );
}

const written = ({ scalar, depth }: DataType): string =>
  "vector<".repeat(depth) + TYPES[scalar] + ">".repeat(depth);

function variable(type: DataType, name: string): string {
  const zero =
    type.depth || type.scalar === "string" ? "" : type.scalar === "boolean" ? " = false" : " = 0";
  return `${written(type)} ${name}${zero};`;
}

export function cppHeading({ name, parameters, returns }: Signature): string {
  const list = parameters.map((each) => `${written(each)} ${each.name}`).join(", ");
  return `${written(returns)} ${name}(${list})`;
}

/** The headers that some code needs, and then that code. */
function withHeaders(code: string[]): string[] {
  const text = code.join("\n");
  const signs = {
    climits: /INT_MAX/,
    iostream: /\bcout\b/,
    sstream: /stringstream/,
    string: /\bstring\b/,
    vector: /./,
  };
  const headers = Object.entries(signs).flatMap(([name, sign]) =>
    sign.test(text) ? `#include <${name}>` : [],
  );
  return [...headers, "using namespace std;", "", ...code];
}

export function cppStarter({ reads, answer, prompt, signature }: Outline): string[] {
  if (signature) {
    const body = [variable(signature.returns, "answer"), `// ${prompt}`, "", "return answer;"];
    const own = braced(cppHeading(signature), body);
    return withHeaders(
      isLeetCode(signature) ? ["class Solution {", "public:", ...indented(own, 4), "};"] : own,
    );
  }
  const { type, names, separator } = answer;
  const printing = separator
    ? [
        `for (auto& token : answer) cout << token << "${separator}";`,
        ...(separator === " " ? ['cout << "\\n";'] : []),
      ]
    : names.map((name) => `cout << ${name} << "\\n";`);
  const variables = names.map((name) => variable({ scalar: type, depth: separator ? 1 : 0 }, name));
  const all = everyRead(reads);
  const source = { isTaken: false, isByLine: all.some(takesLines) };
  // A pipe cannot go back a line, but a string can.
  const buffered = all.some(looksAhead)
    ? ["stringstream input;", "input << cin.rdbuf();", "cin.rdbuf(input.rdbuf());"]
    : [];
  const main = braced("int main()", [
    "ios::sync_with_stdio(false);",
    ...buffered,
    ...block(reads, source, ["", ...variables, `// ${prompt}`, "", ...printing]),
  ]);
  return withHeaders(
    main.some((line) => line.includes("readRow<")) ? [READ_ROW, "", ...main] : main,
  );
}
