import type { Fields, Format } from "./format.ts";
import { blankOf, kindsOf } from "./formats/cells.ts";
import { sizeRanges } from "./formats/measure.ts";
import { type FormatParts, handlersOf } from "./formats/parts.ts";
import { type Skew, skewed } from "./formats/skew.ts";
import { randomNumbers, randomParts } from "./generate.ts";
import type { InputSource, Shape } from "./problem.ts";
import type { Random } from "./random.ts";

const SKEWS: readonly Skew[] = ["any", "small", "largest", "extremes", "least"];

/** Gives each grid its ring and one of each unique kind, which random cells almost never have. */
function withFixedCells(format: FormatParts, drawn: Fields, random: Random): Fields {
  let input = drawn;
  for (const { table, rules, resize } of handlersOf(format)) {
    if (!table || !resize || !rules?.length) continue;
    const uniques = kindsOf(table.cells).flatMap(({ unique, value }) => (unique ? [value] : []));
    const blank = blankOf(table.cells);
    const rows = table.rows(input).map((row) => row.map((v) => (uniques.includes(v) ? blank : v)));
    const [height, width] = [rows.length, rows[0]?.length ?? 0];
    if (width === 0) continue;
    input = { ...input, ...resize({ ...input, ...table.fromRows(rows, input) }, [height, width]) };
    for (const value of uniques) {
      const [row, column] = [random.integer(0, height - 1), random.integer(0, width - 1)];
      input = table.paint?.(input, row, column, value) ?? input;
    }
  }
  return input;
}

/** Shapes that suit any format: uniform values, small ones, and those at the limits. */
export function stockShapes<Input>(format: Format<Input>): Record<Skew, Shape<Input>> {
  const names = sizeRanges(format).map(([name]) => name);
  const shape =
    (skew: Skew): Shape<Input> =>
    (random, given) => {
      const numbers = given as Record<string, number>;
      const sizes = Object.fromEntries(names.map((name) => [name, numbers[name]]));
      const source = skewed(random, skew);
      const draw = (from: Random, chosen: Fields): Input =>
        withFixedCells(format, randomParts(format, from, chosen), random) as Input;
      const input = draw(source, randomNumbers(format, source, sizes));
      // Extreme values may always break a rule, and then uniform ones must do.
      const isLegal = !format.rules.some((rule) => rule.broken(input));
      return isLegal ? input : draw(random, numbers);
    };
  return Object.fromEntries(SKEWS.map((skew) => [skew, shape(skew)])) as Record<Skew, Shape<Input>>;
}

/** A source's own shapes, or the stock ones if it has none. */
export function shapesOf<Input>({
  format,
  shapes,
}: Pick<InputSource<Input>, "format" | "shapes">): Record<string, Shape<Input>> {
  return Object.keys(shapes).length > 0 ? shapes : stockShapes(format);
}
