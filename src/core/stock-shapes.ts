import type { Fields, Format } from "./format.ts";
import { sizeRanges } from "./formats/measure.ts";
import { type Skew, skewed } from "./formats/skew.ts";
import { randomNumbers, randomParts } from "./generate.ts";
import type { InputSource, Shape } from "./problem.ts";
import type { Random } from "./random.ts";

const SKEWS: readonly Skew[] = ["any", "small", "largest", "extremes", "least"];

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
        randomParts(format, from, chosen) as Input;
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
