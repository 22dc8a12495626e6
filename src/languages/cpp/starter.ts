import { indented, type Read } from "../starters/plan.ts";

const isFree = (read: Read): boolean =>
  read.kind !== "numbers" && (!read.columns || (read.kind === "grid" && !read.rows));

function statements(read: Read): string[] {
  const type = (read.types ?? [read.type]).includes("long") ? "long long" : (read.type ?? "int");
  if (read.kind === "numbers") {
    return [`${type} ${read.names.join(", ")};`, `cin >> ${read.names.join(" >> ")};`];
  }
  const { name, columns } = read;
  const row = `vector<${type}>`;
  if (read.kind === "list") {
    return columns
      ? [`${row} ${name}(${columns});`, `for (auto& token : ${name}) cin >> token;`]
      : [`${row} ${name} = readRow<${type}>();`];
  }
  if (isFree(read)) {
    const more = read.rows ? `(int) ${name}.size() < ${read.rows}` : "!(cin >> ws).eof()";
    return [`vector<${row}> ${name};`, `while (${more}) ${name}.push_back(readRow<${type}>());`];
  }
  return [
    `vector<${row}> ${name}(${read.rows}, ${row}(${columns}));`,
    `for (auto& row : ${name})`,
    "    for (auto& token : row) cin >> token;",
  ];
}

const READ_ROW = `#include <sstream>
#include <string>
#include <vector>
using namespace std;

template <class T> vector<T> readRow() {
    string text;
    getline(cin >> ws, text);
    istringstream tokens(text);
    vector<T> row;
    for (T token; tokens >> token;) row.push_back(token);
    return row;
}`;

export function cppStarter(plan: Read[], prompt: string): string[] {
  const body = [
    "ios::sync_with_stdio(false);",
    ...plan.flatMap(statements),
    "",
    "int answer = 0;",
    `// ${prompt}`,
    "",
    'cout << answer << "\\n";',
  ];
  return [
    "#include <iostream>",
    plan.some(isFree) ? READ_ROW : "#include <vector>\nusing namespace std;",
    "",
    "int main() {",
    ...indented(body, 4),
    "}",
  ];
}
