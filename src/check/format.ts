import { type Format, isRange, isTyped } from "../core/format.ts";
import { evaluate } from "../core/formats/expression.ts";
import type { PartHandler } from "../core/formats/handler.ts";
import { handlersOf } from "../core/formats/parts.ts";
import type { Column, DeclaredCells, Fields } from "../core/formats/values.ts";
import { suggest } from "../core/suggest.ts";

/** Why a size or a limit cannot be computed from the `earlier` numbers. */
function sumFault(what: string, sum: string | number, earlier: Fields): string[] {
  const isSum = typeof sum === "number" || sum in earlier || /^[^-+*]+([-+*][^-+*]+)*$/.test(sum);
  if (isSum && !Number.isNaN(evaluate(sum, earlier))) return [];
  const names = Object.keys(earlier);
  const likely = suggest(String(sum), names);
  const fix = likely
    ? `Did you mean "${likely}"?`
    : `Use +, - and * on whole numbers${names.length > 0 ? ` and ${names.join(", ")}` : ""}. A condition on a later number needs a rule.`;
  return [`${what} is "${sum}", which cannot be computed from the numbers before it. ${fix}`];
}

function limitFaults(name: string, value: Column | DeclaredCells, earlier: Fields): string[] {
  if (Array.isArray(value) || isTyped(value)) return [];
  const { min, max } = value as { min?: number | string; max?: number | string };
  if (min === undefined || max === undefined)
    return [`${name} needs both a min and a max. Add the other.`];
  if (typeof min === "bigint" || typeof max === "bigint") {
    return [`The limits of ${name} are BigInt. Write long({ min: …n, max: …n }).`];
  }
  if (typeof min === "number" && typeof max === "number") {
    if (min > max) return [`The min of ${name} is above its max. Swap them.`];
    const isWhole = Number.isInteger(min) && Number.isInteger(max);
    return isWhole
      ? []
      : [`The limits of ${name} are not whole. Write decimal({ min, max, places }).`];
  }
  return [
    ...sumFault(`The min of ${name}`, min, earlier),
    ...sumFault(`The max of ${name}`, max, earlier),
  ];
}

function valueFaults(values: Record<string, Column>, known: Fields): string[] {
  return Object.entries(values).flatMap(([name, value]) => {
    const faults = limitFaults(name, value, known);
    if (!isTyped(value)) known[name] = 1;
    return faults;
  });
}

const namesIn = ({ fields, typed = {}, axes }: PartHandler): string[] => [
  ...Object.keys({ ...fields, ...typed }),
  ...axes.slice(0, 1).map(({ id }) => id.slice(0, id.lastIndexOf("."))),
];

/** What is wrong with a format's declaration, which its types cannot show. */
export function formatFaults(format: Pick<Format, "parts" | "call">): string[] {
  const parts = handlersOf(format);
  const names = parts.flatMap(namesIn);
  const twice = names.filter((name, at) => names.indexOf(name) < at);
  const known: Fields = {};
  const faults = parts.flatMap((part, at) => {
    const { fields, axes, table, sequence } = part;
    const name = namesIn(part).at(-1) as string;
    const { until } = format.parts[at] as { until?: string };
    // The further axes of a sequence come from its columns, which are checked below.
    const sizes = (sequence?.columns ? axes.slice(0, 1) : axes).map(({ size }) => size);
    return [
      ...valueFaults(fields, known),
      ...sizes.flatMap((size) =>
        isRange(size) ? limitFaults(name, size, {}) : sumFault(`A size of ${name}`, size, known),
      ),
      ...(table ? limitFaults(name, table.declared, known) : []),
      ...valueFaults(sequence?.columns ?? {}, { ...known }),
      ...(sequence?.format ? formatFaults(sequence.format) : []),
      ...(until !== undefined && !isRange(sizes[0])
        ? [
            `${name} has both a stated count and an end line. Remove "until", or make the count { min, max }.`,
          ]
        : []),
      ...(sequence?.format && format.call
        ? [`${name} cannot be an argument. Use rows or a grid.`]
        : []),
    ];
  });
  return [...twice.map((name) => `Two parts are named "${name}". Rename one.`), ...faults];
}
