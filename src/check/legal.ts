import type { Fields } from "../core/format.ts";
import { generate, NoLegalInput } from "../core/generate.ts";
import type { Message } from "../core/messages.ts";
import { localized } from "../core/messages.ts";
import { parse } from "../core/parse.ts";
import { particle } from "../core/particle.ts";
import { print } from "../core/print.ts";
import type { InputSource, Shape } from "../core/problem.ts";
import { seeded } from "../core/random.ts";
import type { Text } from "../core/text.ts";
import { type Check, refuse } from "./check.ts";
import { formatFaults } from "./format.ts";
import { guarded } from "./guard.ts";
import { presetsOf, read, samplesOf, sizesNear, testsOf, type Written, within } from "./inputs.ts";

/** How far above their minimum the generated sizes go. The true maximum may be too slow to try. */
const SPREADS = [0, 1, 2, 3, 5, 8, 60];

/** Why each text cannot be read or, if it `mustBeLegal`, is one that the contest never gives. */
export function illegal(source: InputSource, all: Written[], mustBeLegal: boolean): string[] {
  return all.flatMap((written) => {
    try {
      const { warning } = read(source, written);
      return mustBeLegal && warning ? within(written.label, warning) : [];
    } catch (error) {
      return (error as Error).message;
    }
  });
}

export function repeated(what: Message, ids: readonly string[]): string[] {
  return ids
    .filter((id, at) => ids.indexOf(id) < at)
    .map((id) =>
      localized({
        en: `Two ${what.en}s have the id "${id}". Rename one.`,
        ko: `id가 "${id}"인 ${particle(what.ko, "이/가")} 둘 있습니다. 한쪽의 id를 바꾸세요.`,
      }),
    );
}

export function presetFaults(source: InputSource): string[] {
  const ids = source.presets.map(({ id }) => id);
  if (ids.length === 0)
    return [
      localized({
        en: "There is no preset. Add { id, name, input } to presets.",
        ko: "프리셋이 없습니다. presets에 { id, name, input } 항목을 추가하세요.",
      }),
    ];
  return [
    ...repeated({ en: "preset", ko: "프리셋" }, ids),
    ...illegal(source, presetsOf(source), false),
  ];
}

/** A generated input may break a rule, and is then generated again. One that does not fit the format is a fault. */
function shapeFault(source: InputSource, shape: string | undefined): string[] {
  const { format } = source;
  const label = shape
    ? localized({ en: `The shape "${shape}"`, ko: `"${shape}" 유형으로` })
    : localized({
        en: "With no shapes, choosing each cell at random",
        ko: "shapes가 없어 칸마다 무작위로",
      });
  const random = seeded(1);
  let misfit = "";
  const watched: Shape<Fields> = (_, numbers) => {
    const input = source.shapes[shape ?? ""](random, numbers);
    const result = parse(format, print(format, input));
    if (!result.ok && !result.draft) {
      const [sizes, cause] = [JSON.stringify(numbers), localized(result.error.message)];
      misfit ||= localized({
        en: `${label}, given ${sizes}, does not fit the format: ${cause}`,
        ko: `${label} 만든 입력이 형식에 맞지 않습니다(넘겨준 크기: ${sizes}). ${cause}`,
      });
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
    guarded(
      {
        en: `Drawing from ${shape ? `the shape "${shape}"` : "the format"}.`,
        ko: `${shape ? `"${shape}" 유형으로` : "입력 형식에 따라"} 입력을 만드는 중이었습니다.`,
      },
      () => {
        try {
          generate({ format, shapes }, random, { shape, numbers });
          legal++;
        } catch (error) {
          if (!(error instanceof NoLegalInput)) throw error;
          refusal = localized((error.cause as Text | undefined) ?? error.message);
        }
      },
    );
    if (misfit) return [misfit];
  }
  return legal > 0
    ? []
    : [
        localized({
          en: `${label} gives no legal input at any size. The last one: ${refusal}`,
          ko: `${label} 만든 입력은 어떤 크기에서도 조건을 어깁니다. 마지막으로 만든 입력의 문제: ${refusal}`,
        }),
      ];
}

const claimsOn: Check = ({ path, problem }) => [
  {
    file: `${path}/problem.ts`,
    name: {
      en: "has samples, presets and tests that fit its format",
      ko: "예제, 프리셋, 테스트가 입력 형식에 맞는지",
    },
    verify() {
      refuse(formatFaults(problem.format));
      if (problem.samples.length === 0) {
        throw new Error(
          localized({
            en: "It has no sample. Add { input, output } to samples.",
            ko: "예제가 없습니다. samples에 { input, output } 항목을 추가하세요.",
          }),
        );
      }
      const legal = illegal(problem, [...samplesOf(problem), ...testsOf(problem)], true);
      refuse([...legal, ...presetFaults(problem)], {
        en: "Fix the input, or the format.",
        ko: "입력이나 입력 형식을 고치세요.",
      });
    },
  },
  {
    file: `${path}/problem.ts`,
    name: {
      en: "generates legal inputs of every shape",
      ko: "모든 유형에서 조건에 맞는 입력이 만들어지는지",
    },
    verify: () =>
      refuse(
        (Object.keys(problem.shapes).length > 0
          ? Object.keys(problem.shapes)
          : [undefined]
        ).flatMap((shape) => shapeFault(problem, shape)),
        {
          en: 'Each function in "shapes" must return an input of the sizes that it is given, and keep the rules.',
          ko: '"shapes"의 함수는 저마다 넘겨받은 크기대로, 규칙에 맞는 입력을 반환해야 합니다.',
        },
      ),
  },
];

/** Plain text has no generated inputs. */
export const inputsAreLegal: Check = (folder) =>
  claimsOn(folder).slice(0, folder.problem.format.isPlain ? 1 : undefined);
