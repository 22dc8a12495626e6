import type { Fields, Format, Value } from "./format.ts";
import { holdsCharacters } from "./sizes.ts";

/** An input as the judge would give it, with a line break after each line. */
export function print<Input>(format: Format<Input>, input: Input): string {
  const fields = input as Fields;
  const lines = format.parts.flatMap((part) => {
    if (part.kind === "numbers")
      return Object.keys(part.fields)
        .map((name) => fields[name])
        .join(" ");
    const rows = (part.kind === "grid" ? fields[part.name] : [fields[part.name]]) as Value[][];
    const gap = holdsCharacters(part.cells) ? "" : " ";
    return rows.map((row) => row.join(gap));
  });
  return `${lines.join("\n")}\n`;
}
