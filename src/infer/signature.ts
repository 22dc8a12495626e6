// A function's types, as a format writes them: as Java declares them, or else as the samples show.
import { isNumber, type Literal } from "../languages/runnable/literal.ts";
import type { Callable } from "../languages/runnable/runnable.ts";
import { numberType } from "../languages/starters/number-type.ts";

const JAVA_TYPE = String.raw`\b(int|long|double|float|boolean|String|char)((?:\s*\[\s*\])*)`;
const RENAMED: Record<string, string> = { String: "string", char: "string", float: "double" };

/** `name` is a pattern for what follows the type. */
function declaredType(code: string, name: string): string | undefined {
  const [, scalar, levels] = new RegExp(String.raw`${JAVA_TYPE}\s*${name}`, "u").exec(code) ?? [];
  return scalar && (RENAMED[scalar] ?? scalar) + levels.replace(/\s/g, "");
}

/** Nothing for values of several types, or objects. */
function typeOf(values: Literal[]): string | undefined {
  if (values.every(Array.isArray)) {
    const items = values.flat();
    const inner = items.length ? typeOf(items) : "int";
    return inner && `${inner}[]`;
  }
  if (values.every((value) => typeof value === "string")) return "string";
  if (values.every((value) => typeof value === "boolean")) return "boolean";
  if (!values.every(isNumber)) return undefined;
  return numberType(values.map(({ digits }) => digits));
}

export type FunctionTypes = { name: string; returns: string; parameters: Record<string, string> };

/** `calls` has each sample's arguments. Nothing if a value has no such type. */
export function typesOf(
  code: string,
  { name, parameters }: Callable,
  calls: Literal[][],
  results: Literal[],
): FunctionTypes | undefined {
  const returns = declaredType(code, String.raw`${name}\s*\(`) ?? typeOf(results);
  const types = parameters.map((parameter, at) => [
    parameter.name,
    declaredType(parameter.type.written, "$") ?? typeOf(calls.map((values) => values[at])),
  ]);
  if (!returns || types.some(([, type]) => !type)) return undefined;
  return { name, returns, parameters: Object.fromEntries(types) };
}
