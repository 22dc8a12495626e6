import type { Fields } from "../core/format.ts";
import { generate, NoLegalInput } from "../core/generate.ts";
import { parse } from "../core/parse.ts";
import { print } from "../core/print.ts";
import type { InputSource, Shape } from "../core/problem.ts";
import { seeded } from "../core/random.ts";
import { say } from "../core/text.ts";
import { type Check, refuse } from "./check.ts";
import { formatFaults } from "./format.ts";
import { guarded } from "./guard.ts";
import { presetsOf, read, samplesOf, sizesNear, testsOf, type Written } from "./inputs.ts";

/** How far above their minimum the generated sizes go. The true maximum may be too slow to try. */
const SPREADS = [0, 1, 2, 3, 5, 8, 60];

/** Why each text cannot be read or, if it `mustBeLegal`, is one that the contest never gives. */
export function illegal(source: InputSource, all: Written[], mustBeLegal: boolean): string[] {
  return all.flatMap((written) => {
    try {
      const { warning } = read(source, written);
      return mustBeLegal && warning ? `In ${written.label}: ${warning}` : [];
    } catch (error) {
      return (error as Error).message;
    }
  });
}

export function repeated(what: string, ids: readonly string[]): string[] {
  return ids
    .filter((id, at) => ids.indexOf(id) < at)
    .map((id) => `Two ${what}s have the id "${id}". Rename one.`);
}

export function presetFaults(source: InputSource): string[] {
  const ids = source.presets.map(({ id }) => id);
  if (ids.length === 0) return ["There is no preset. Add { id, name, input } to presets."];
  return [...repeated("preset", ids), ...illegal(source, presetsOf(source), false)];
}

/** A generated input may break a rule, and is then generated again. One that does not fit the format is a fault. */
function shapeFault(source: InputSource, shape: string | undefined): string[] {
  const { format } = source;
  const label = shape ? `The shape "${shape}"` : "With no shapes, choosing each cell at random";
  const random = seeded(1);
  let misfit = "";
  const watched: Shape<Fields> = (_, numbers) => {
    const input = source.shapes[shape ?? ""](random, numbers);
    const result = parse(format, print(format, input));
    if (!result.ok && !result.draft) {
      misfit ||= `${label}, given ${JSON.stringify(numbers)}, does not fit the format: ${say(result.error.message, "en")}`;
    }
    return input;
  };
  const shapes = shape ? { [shape]: watched } : {};
  let refusal = "";
  let legal = 0;
  for (const spread of SPREADS) {
    // Unequal sizes, so that rows and columns cannot be taken for each other.
    let nth = 0;
    const numbers = sizesNear(source, () => spread + (spread > 0 ? nth++ % 2 : 0));
    guarded(`Drawing from ${shape ? `the shape "${shape}"` : "the format"}.`, () => {
      try {
        generate({ format, shapes }, random, { shape, numbers });
        legal++;
      } catch (error) {
        if (!(error instanceof NoLegalInput)) throw error;
        refusal = error.message.replace(/^.*?The last one: /, "");
      }
    });
    if (misfit) return [misfit];
  }
  return legal > 0 ? [] : [`${label} gives no legal input at any size. The last one: ${refusal}`];
}

const claimsOn: Check = ({ path, problem }) => [
  {
    file: `${path}/problem.ts`,
    name: "has samples, presets and tests that fit its format",
    verify() {
      refuse(formatFaults(problem.format));
      if (problem.samples.length === 0) {
        throw new Error("It has no sample. Add { input, output } to samples.");
      }
      const legal = illegal(problem, [...samplesOf(problem), ...testsOf(problem)], true);
      refuse([...legal, ...presetFaults(problem)], "Fix the input, or the format.");
    },
  },
  {
    file: `${path}/problem.ts`,
    name: "generates legal inputs of every shape",
    verify: () =>
      refuse(
        (Object.keys(problem.shapes).length > 0
          ? Object.keys(problem.shapes)
          : [undefined]
        ).flatMap((shape) => shapeFault(problem, shape)),
        'Each function in "shapes" must return an input of the sizes that it is given, and keep the rules.',
      ),
  },
];

/** Plain text has no generated inputs. */
export const inputsAreLegal: Check = (folder) =>
  claimsOn(folder).slice(0, folder.problem.format.isPlain ? 1 : undefined);
