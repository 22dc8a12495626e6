import type { Format } from "../../core/format.ts";
import { type Signature, signatureOf } from "../../languages/function/signature.ts";
import {
  converted,
  inputOf,
  objectOf,
  readingLines,
  scriptHeading,
} from "../../languages/javascript/starter.ts";
import { indented, type Read, type Variable } from "../../languages/starters/outline.ts";
import { planOf } from "../../languages/starters/plan.ts";

/** An argument in the shape that a solver is given. */
function fromArgument(read: Read, { name, scalar }: Signature["parameters"][number]): string {
  const item = (
    values: Variable[],
    first: number,
    isExact: (value: Variable) => boolean,
  ): [string, string][] =>
    values.map((each, at) => {
      const cell = `row[${first + at}]`;
      return [each.key, isExact(each) ? cell : converted(each.type, cell)];
    });
  if (read.kind === "rows") {
    const isExact = ({ type }: Variable): boolean =>
      type === scalar || !/string|bigint/.test(scalar);
    return `${name}.map((row) => (${objectOf(item(read.values, 0, isExact))}))`;
  }
  if (read.kind === "commands") {
    const choices = Object.entries(read.commands).map(([keyword, values], at, all) => {
      const command = JSON.stringify(keyword);
      const object = objectOf([
        ["command", `${command} as const`],
        ...item(values, 1, () => false),
      ]);
      return at === all.length - 1 ? object : `row[0] === ${command} ? ${object} : `;
    });
    return `${name}.map((line) => line.split(" ")).map((row) => (${choices.join("")}))`;
  }
  if (!("type" in read) || read.type !== "char") return name;
  if (read.kind === "list") return `[...${name}]`;
  const rows = (of: string): string => `${of}.map((row) => [...row])`;
  return read.kind === "grid" ? rows(name) : `${name}.map((layer) => ${rows("layer")})`;
}

function functionEntry(reads: Read[], signature: Signature): string[] {
  const input = objectOf(
    reads.map((read, at) => [
      (read.kind === "numbers" ? read.values[0] : read).key,
      fromArgument(read, signature.parameters[at]),
    ]),
  );
  // The solver may return a `bigint` for a `long`, so the result's type is left to it.
  const heading = scriptHeading(signature, true).replace(/\): [\w[\]]+$/, ")");
  return [`${heading} {`, `  return solve(${input});`, "}"];
}

function programEntry(reads: Read[]): string[] {
  const body = [
    ...readingLines(reads, { isTyped: true, isForSolver: true }),
    `const answer = solve(${inputOf(reads)});`,
    'console.log([answer].flat().map((line) => [line].flat(2).join(" ")).join("\\n"));',
  ];
  return [
    'import * as fs from "node:fs";',
    "",
    "function main(): void {",
    ...indented(body, 2),
    "}",
    "",
    "main();",
  ];
}

/** The lines that make `solve.ts`, which never sees text, a program or a function that a judge can run. */
export function entryOf(format: Pick<Format, "parts" | "call">): string {
  const [reads, signature] = [planOf(format), signatureOf(format)];
  return (signature ? functionEntry(reads, signature) : programEntry(reads)).join("\n");
}
