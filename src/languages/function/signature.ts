import { authorFault } from "../../core/author-faults.ts";
import type { Format } from "../../core/format.ts";
import type { Read } from "../../core/formats/reads.ts";
import type { Scalar } from "../../core/formats/values.ts";
import { planOf } from "../starters/plan.ts";

/** What a parameter or a result holds: a scalar, inside `depth` levels of array. */
export interface DataType {
  /** `long` passes 32 bits. So does `bigint`, which JavaScript also holds as one. */
  scalar: "int" | "long" | "bigint" | "double" | "boolean" | "string";
  depth: number;
}

/** The function that a problem asks for, in no language's terms. */
export interface Signature {
  name: string;
  parameters: (DataType & { name: string })[];
  returns: DataType;
}

/** Programmers calls every function `solution`. LeetCode names each, makes it a method, and imports the usual modules. */
export const isLeetCode = ({ name }: Signature): boolean => name !== "solution";

/** A row of characters is a string. */
const holding = (type: Scalar, depth: number): DataType =>
  type === "char" ? { scalar: "string", depth: Math.max(0, depth - 1) } : { scalar: type, depth };

/** A row is an inner array, so its columns share the first of these types that any has. */
const WIDEST: Scalar[] = ["string", "double", "bigint", "long", "int"];

function typeOf(read: Read): DataType {
  switch (read.kind) {
    case "numbers":
      return holding(read.values[0].type, 0);
    case "list":
    case "grid":
    case "box":
      return holding(read.type, { list: 1, grid: 2, box: 3 }[read.kind]);
    case "rows":
      return holding(
        WIDEST.find((type) => read.values.some((each) => each.type === type)) ?? "string",
        2,
      );
    case "text":
      return holding("string", 0);
    case "lines":
    case "commands":
      return holding("string", 1);
    case "cases":
      throw new Error(authorFault("casesAsArgument", read.key));
  }
}

function typeWritten(text: string): DataType {
  const [scalar, ...levels] = text.split("[");
  return { scalar: scalar as DataType["scalar"], depth: levels.length };
}

/** Nothing for a problem that reads standard input. */
export function signatureOf(format: Pick<Format, "parts" | "call">): Signature | undefined {
  const { call } = format;
  if (!call) return undefined;
  const returns = typeWritten(call.returns);
  if (call.parameters) {
    const written = Object.entries(call.parameters);
    const parameters = written.map(([name, type]) => ({ name, ...typeWritten(type) }));
    return { name: call.name, parameters, returns };
  }
  return {
    name: call.name,
    // `defineFunction` gives each named number a part of its own.
    parameters: planOf(format).map((read) => ({
      name: (read.kind === "numbers" ? read.values[0] : read).name,
      ...typeOf(read),
    })),
    returns,
  };
}
