import { type Format, isRange, isTyped } from "../core/format.ts";
import { evaluate } from "../core/formats/expression.ts";
import type { PartHandler } from "../core/formats/handler.ts";
import { handlersOf } from "../core/formats/parts.ts";
import type { Column, DeclaredCells, Fields } from "../core/formats/values.ts";
import type { Message } from "../core/messages.ts";
import { localized } from "../core/messages.ts";
import { didYouMean, suggest } from "../core/suggest.ts";

/** Why a size or a limit cannot be computed from the `earlier` numbers. */
function sumFault(what: Message, sum: string | number, earlier: Fields): string[] {
  const isSum = typeof sum === "number" || sum in earlier || /^[^-+*]+([-+*][^-+*]+)*$/.test(sum);
  if (isSum && !Number.isNaN(evaluate(sum, earlier))) return [];
  const names = Object.keys(earlier);
  const likely = suggest(String(sum), names);
  const fix = likely
    ? didYouMean(likely)
    : {
        en: `Use +, - and * on whole numbers${names.length > 0 ? ` and ${names.join(", ")}` : ""}. A condition on a later number needs a rule.`,
        ko: `${["정수", ...names].join(", ")}에 +, -, * 연산만 써서 적으세요. 뒤에 나오는 수에 걸린 조건은 규칙(rule)으로 적어야 합니다.`,
      };
  return [
    localized({
      en: `${what.en} is "${sum}", which cannot be computed from the numbers before it. ${fix.en}`,
      ko: `${what.ko}에 적힌 "${sum}" 식은 앞에 나온 수만으로 계산할 수 없습니다. ${fix.ko}`,
    }),
  ];
}

function limitFaults(name: string, value: Column | DeclaredCells, earlier: Fields): string[] {
  if (Array.isArray(value) || isTyped(value)) return [];
  const { min, max } = value as { min?: number | string; max?: number | string };
  if (min === undefined || max === undefined)
    return [
      localized({
        en: `${name} needs both a min and a max. Add the other.`,
        ko: `${name}에는 min과 max가 모두 필요합니다. 빠진 쪽을 추가하세요.`,
      }),
    ];
  if (typeof min === "bigint" || typeof max === "bigint") {
    return [
      localized({
        en: `The limits of ${name} are BigInt. Write long({ min: …n, max: …n }).`,
        ko: `${name}의 범위가 BigInt로 적혀 있습니다. long({ min: …n, max: …n }) 꼴로 적으세요.`,
      }),
    ];
  }
  if (typeof min === "number" && typeof max === "number") {
    if (min > max)
      return [
        localized({
          en: `The min of ${name} is above its max. Swap them.`,
          ko: `${name}의 min이 max보다 큽니다. 둘을 맞바꾸세요.`,
        }),
      ];
    const isWhole = Number.isInteger(min) && Number.isInteger(max);
    return isWhole
      ? []
      : [
          localized({
            en: `The limits of ${name} are not whole. Write decimal({ min, max, places }).`,
            ko: `${name}의 범위가 정수가 아닙니다. decimal({ min, max, places }) 꼴로 적으세요.`,
          }),
        ];
  }
  return [
    ...sumFault({ en: `The min of ${name}`, ko: `${name}의 min` }, min, earlier),
    ...sumFault({ en: `The max of ${name}`, ko: `${name}의 max` }, max, earlier),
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
        isRange(size)
          ? limitFaults(name, size, {})
          : sumFault({ en: `A size of ${name}`, ko: `${name}의 크기` }, size, known),
      ),
      ...(table ? limitFaults(name, table.declared, known) : []),
      ...valueFaults(sequence?.columns ?? {}, { ...known }),
      ...(sequence?.format ? formatFaults(sequence.format) : []),
      ...(until !== undefined && !isRange(sizes[0])
        ? [
            localized({
              en: `${name} has both a stated count and an end line. Remove "until", or make the count { min, max }.`,
              ko: `${name}에 입력으로 주어지는 개수와 끝을 알리는 줄이 둘 다 있습니다. "until"을 지우거나 count를 { min, max }로 바꾸세요.`,
            }),
          ]
        : []),
      ...(sequence?.format && format.call
        ? [
            localized({
              en: `${name} cannot be an argument. Use rows or a grid.`,
              ko: `${name} 부분은 함수의 인자가 될 수 없습니다. rows나 grid를 쓰세요.`,
            }),
          ]
        : []),
    ];
  });
  return [
    ...twice.map((name) =>
      localized({
        en: `Two parts are named "${name}". Rename one.`,
        ko: `이름이 "${name}"인 부분이 둘 있습니다. 한쪽의 이름을 바꾸세요.`,
      }),
    ),
    ...faults,
  ];
}
