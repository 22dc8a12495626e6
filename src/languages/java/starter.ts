import { indented, type Read } from "../starters/plan.ts";

function statements(read: Read): string[] {
  const type = "types" in read ? (read.types.includes("long") ? "long" : "int") : read.type;
  const [boxed, parse] = type === "long" ? ["Long", "parseLong"] : ["Integer", "parseInt"];
  if (read.kind === "numbers") {
    return [
      "tokens = new StringTokenizer(reader.readLine());",
      ...read.names.map((name) => `${type} ${name} = ${boxed}.${parse}(tokens.nextToken());`),
    ];
  }
  const { name } = read;
  const cells = (line: string): string =>
    type === "char"
      ? `${line}.trim().toCharArray()`
      : `Arrays.stream(${line}.trim().split("\\\\s+")).mapTo${type === "long" ? "Long" : "Int"}(${boxed}::${parse}).toArray()`;
  if (read.kind === "list") return [`${type}[] ${name} = ${cells("reader.readLine()")};`];
  const { rows, columns } = read;
  if (!rows) {
    return [
      `${type}[][] ${name} = reader.lines().map(row -> ${cells("row")}).toArray(${type}[][]::new);`,
    ];
  }
  const byToken = columns && type !== "char";
  const body = byToken
    ? [
        "tokens = new StringTokenizer(reader.readLine());",
        `for (int j = 0; j < ${columns}; j++) ${name}[i][j] = ${boxed}.${parse}(tokens.nextToken());`,
      ]
    : [`${name}[i] = ${cells("reader.readLine()")};`];
  return [
    `${type}[][] ${name} = new ${type}[${rows}][${byToken ? columns : ""}];`,
    `for (int i = 0; i < ${rows}; i++) {`,
    ...indented(body, 4),
    "}",
  ];
}

export function javaStarter(plan: Read[], prompt: string): string[] {
  const body = [
    "BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));",
    "StringTokenizer tokens;",
    ...plan.flatMap(statements),
    "",
    "int answer = 0;",
    `// ${prompt}`,
    "",
    "System.out.println(answer);",
  ];
  return [
    "import java.io.*;",
    "import java.util.*;",
    "",
    "public class Main {",
    "    public static void main(String[] args) throws IOException {",
    ...indented(body, 8),
    "    }",
    "}",
  ];
}
