import type { Value } from "../../core/format.ts";
import { counted, each, grouped, say, sentences, type Text } from "../../core/text.ts";
import { code } from "../words.ts";
import type { Advice } from "./evidence.ts";
import type { Slip } from "./output.ts";

type Said = Pick<Advice, "finding" | "fix">;
type Both = { en: string; ko: string };

const removeExtra: Both = {
  en: "Remove debugging output and prompts: a judge compares all that is printed.",
  ko: "디버깅용 출력과 안내 문구를 지우세요. 채점기는 출력 전체를 비교합니다.",
};

const slips: Record<Slip, (lines: number) => { finding: Both; fix: Both }> = {
  "lines-before": (lines) => ({
    finding: {
      en: `The last ${lines === 1 ? "line is" : `${lines} lines are`} right, and the rest is extra.`,
      ko: `마지막 ${lines === 1 ? "줄은" : `${lines}줄은`} 맞고, 나머지는 불필요한 출력입니다.`,
    },
    fix: removeExtra,
  }),
  "lines-after": (lines) => ({
    finding: {
      en: `The first ${lines === 1 ? "line is" : `${lines} lines are`} right, and the rest is extra.`,
      ko: `${lines === 1 ? "첫 줄은" : `처음 ${lines}줄은`} 맞고, 나머지는 불필요한 출력입니다.`,
    },
    fix: {
      en: "Remove debugging output, and stop once the answer is printed.",
      ko: "디버깅용 출력을 지우고, 답을 출력한 뒤에는 바로 끝내세요.",
    },
  }),
  spelling: () => ({
    finding: {
      en: "The value is right, but it is written differently.",
      ko: "값은 맞지만 표기가 다릅니다.",
    },
    fix: {
      en: "A judge compares text. Print a whole number as plain digits, and a word exactly as the problem spells it.",
      ko: "채점기는 글자 그대로 비교합니다. 정수는 소수점이나 지수 없이, 단어는 문제에 적힌 그대로 출력하세요.",
    },
  }),
  spacing: () => ({
    finding: {
      en: "The characters are right, but the spaces are not.",
      ko: "글자는 맞지만 띄어 쓴 곳이 다릅니다.",
    },
    fix: {
      en: "Put spaces and line breaks where the expected output has them.",
      ko: "정답과 같은 자리에 공백과 줄바꿈을 넣으세요.",
    },
  }),
  order: () => ({
    finding: {
      en: "The values are right, but in reverse order.",
      ko: "값은 맞지만 순서가 반대입니다.",
    },
    fix: {
      en: "Print them in the order that the problem asks for.",
      ko: "문제가 요구하는 순서대로 출력하세요.",
    },
  }),
  decoration: () => ({
    finding: {
      en: "The answer is right, but other text is printed with it.",
      ko: "답은 맞지만 다른 글자가 함께 출력됩니다.",
    },
    fix: {
      en: "Print the values alone, with no label, brackets or commas.",
      ko: "설명, 괄호, 쉼표 없이 값만 출력하세요.",
    },
  }),
};

export const outputWords = {
  /** `left` of the `runs` are wrong in another way too. */
  slip(slip: Slip, lines: number, left: number, runs: number): Said {
    const { finding, fix } = slips[slip](lines);
    const rest = left > 0 && {
      en: `Then judge it again: on ${grouped(left)} of ${counted(runs, "input")} tried, something else is wrong too.`,
      ko: `고친 뒤 다시 채점하세요. 넣어 본 입력 ${grouped(runs)}개 중 ${grouped(left)}개에서는 다른 부분도 틀립니다.`,
    };
    return { finding, fix: sentences(fix, rest) };
  },
  silent: {
    finding: {
      en: "The program printed nothing.",
      ko: "프로그램이 아무것도 출력하지 않았습니다.",
    },
    fix: {
      en: "Check that its main function is called, reads standard input, prints the answer and flushes any buffer.",
      ko: "풀이 함수를 호출하는지, 표준 입력을 읽고 답을 출력하는지, 버퍼를 쓴다면 비우는지 확인하세요.",
    },
  },
  silentHere: {
    finding: {
      en: "It prints nothing on this input, though it prints on others.",
      ko: "다른 입력에서는 출력하는데 이 입력에서는 아무것도 출력하지 않습니다.",
    },
    fix: {
      en: "One way through the code ends without printing, such as a search that finds nothing.",
      ko: "탐색이 아무것도 찾지 못했을 때처럼, 출력 없이 끝나는 경로가 있습니다.",
    },
  },
  lineCounts: (printed: number, right: number): Both => ({
    en: `It prints ${counted(printed, "line")}, and the answer has ${grouped(right)}.`,
    ko: `정답은 ${grouped(right)}줄인데 ${grouped(printed)}줄을 출력합니다.`,
  }),
  valueCounts: (printed: number, right: number): Both => ({
    en: `It prints ${counted(printed, "value")}, and the answer has ${grouped(right)}.`,
    ko: `정답은 값이 ${grouped(right)}개인데 ${grouped(printed)}개를 출력합니다.`,
  }),
  printLess: {
    en: "Look for debugging output, or a print inside a loop. Then judge it again.",
    ko: "디버깅용 출력이나 반복문 안의 출력이 있는지 보고 다시 채점하세요.",
  },
  printMore: {
    en: "Check what the problem asks you to print, and that the program does not end early.",
    ko: "문제가 무엇을 출력하라고 하는지, 프로그램이 중간에 끝나지는 않는지 확인하세요.",
  },
  flood: {
    finding: { en: "It printed far more than an answer.", ko: "답보다 훨씬 많이 출력했습니다." },
    fix: {
      en: "Look for debugging output, or a loop that never ends.",
      ko: "디버깅용 출력이나 끝나지 않는 반복문이 있는지 보세요.",
    },
  },
  lineBreaks: (printed: number, right: number): Said => ({
    finding:
      printed === right
        ? {
            en: "The values are right, but the lines break in other places.",
            ko: "값은 맞지만 줄을 바꾼 곳이 다릅니다.",
          }
        : {
            en: `The values are right, but the lines differ: it prints ${counted(printed, "line")}, and the answer has ${grouped(right)}.`,
            ko: `값은 맞지만 줄이 다릅니다. 정답은 ${grouped(right)}줄인데 ${grouped(printed)}줄로 출력합니다.`,
          },
    fix: {
      en: "This judge allows that, but others may not. Break the lines as the samples do.",
      ko: "여기서는 통과하지만 다른 채점기에서는 틀릴 수 있습니다. 예제와 같이 줄을 바꾸세요.",
    },
  }),
};

/** The whole answer, or one of its values. */
const subject = (number?: number): Both =>
  number
    ? { en: `value ${number} of its output`, ko: `${number}번째 값이` }
    : { en: "its answer", ko: "답이" };

export const valueWords = {
  constant: (output: string, runs: number): Said => ({
    finding: {
      en: `It always prints ${code(output)}, on all ${grouped(runs)} inputs that it answered.`,
      ko: `답을 낸 입력 ${grouped(runs)}개에서 출력이 언제나 ${code(output)}입니다.`,
    },
    fix: {
      en: "Check that it reads standard input and no file, that the search is called and gets to its end, that a maximum starts low and a minimum high, and that the result reaches the variable that is printed.",
      ko: "파일이 아니라 표준 입력을 읽는지, 탐색이 호출되어 끝까지 가는지, 최댓값은 작은 값에서 최솟값은 큰 값에서 시작하는지, 결과가 출력하는 변수에 담기는지 확인하세요.",
    },
  }),
  rounded: (places: number): Said => ({
    finding: {
      en: `The values are right to the ${counted(places, "decimal place")} printed, but that is too few.`,
      ko: `소수점 아래 ${places}자리까지는 값이 맞지만 자릿수가 모자랍니다.`,
    },
    fix: {
      en: "Print more digits, as with `%.10f`. C++'s `cout` prints six in all unless it is told otherwise.",
      ko: "`%.10f`처럼 자릿수를 늘려 출력하세요. C++의 `cout`은 따로 정하지 않으면 유효 숫자 여섯 개만 출력합니다.",
    },
  }),
  overflow: (bits: number): Said =>
    bits === 53
      ? {
          finding: {
            en: "It is wrong only when the answer passes 2⁵³, and only in the last digits.",
            ko: "답이 2⁵³을 넘을 때만, 그것도 끝자리만 틀립니다.",
          },
          fix: {
            en: "A floating-point number cannot hold such a value exactly. Use integers throughout: `BigInt` in JavaScript, `//` in Python.",
            ko: "부동소수점 수는 이렇게 큰 값을 정확히 담지 못합니다. 끝까지 정수로 계산하세요. JavaScript는 `BigInt`, Python은 `//`입니다.",
          },
        }
      : {
          finding: {
            en: `It overflows: the output is the right answer cut to ${bits} bits.`,
            ko: `오버플로입니다. 출력이 정답을 ${bits}비트로 자른 값입니다.`,
          },
          fix:
            bits === 32
              ? {
                  en: "Use `long` in Java and `long long` in C++, for the values on the way too. In JavaScript, bit operators cut to 32 bits.",
                  ko: "중간값까지 Java는 `long`, C++는 `long long`으로 계산하세요. JavaScript에서는 비트 연산자가 값을 32비트로 자릅니다.",
                }
              : {
                  en: "Use integers of any size, such as Java's `BigInteger`.",
                  ko: "Java의 `BigInteger`처럼 크기 제한이 없는 정수를 쓰세요.",
                },
        },
  negative: (printed: string): Said => ({
    finding: {
      en: `It prints large negative numbers, such as ${code(printed)}, though no answer is one.`,
      ko: `정답에는 없는 큰 음수를 출력합니다(예: ${code(printed)}).`,
    },
    fix: {
      en: "That is how an overflow usually looks. Check the type of each sum and product on the way.",
      ko: "대개 오버플로 때문입니다. 중간에 더하고 곱하는 값의 자료형을 확인하세요.",
    },
  }),
  capped: (bound: string, isTop: boolean, number?: number): Said => ({
    finding: {
      en: `It is wrong just when ${number ? `value ${number} of the answer` : "the answer"} is ${isTop ? "above" : "below"} ${code(bound)}, and then it prints ${code(bound)}.`,
      ko: `정답${number ? `의 ${number}번째 값` : ""}이 ${code(bound)}보다 ${isTop ? "클" : "작을"} 때만 틀리고, 그때 출력은 언제나 ${code(bound)}입니다.`,
    },
    fix: {
      en: `Look for that number in the code. A ${isTop ? "minimum must start above" : "maximum must start below"} every possible answer, and no limit may cut the search short.`,
      ko: `코드에서 이 수를 찾아보세요. ${isTop ? "최솟값은 가능한 어떤 답보다 크게" : "최댓값은 가능한 어떤 답보다 작게"} 초기화해야 하고, 탐색을 일찍 끊는 제한이 없어야 합니다.`,
    },
  }),
  notANumber: (printed: string): Said => ({
    finding: {
      en: `It prints ${code(printed)} where a value belongs.`,
      ko: `값이 올 자리의 출력이 ${code(printed)}입니다.`,
    },
    fix: {
      en: "Look for a function that ends without `return`, an index out of range, or text that was not turned into a number.",
      ko: "`return` 없이 끝나는 함수, 범위를 벗어난 인덱스, 수로 바꾸지 않은 문자열이 있는지 보세요.",
    },
  }),
  startValue: (printed: string): Said => ({
    finding: {
      en: `It prints ${code(printed)}, which looks like a starting value.`,
      ko: `초깃값으로 보이는 수(${code(printed)})를 출력합니다.`,
    },
    fix: {
      en: "Nothing replaced it on this input. Check that the search gets as far as comparing a result, and what is printed when there is none.",
      ko: "이 입력에서는 한 번도 갱신되지 않았습니다. 탐색이 결과를 비교하는 곳까지 가는지, 결과가 없을 때 무엇을 출력하는지 확인하세요.",
    },
  }),
  offset(error: bigint, number?: number): Said {
    const by = grouped(error < 0n ? -error : error);
    return {
      finding: {
        en: `${by === "1" ? "Off by one: whenever" : "Whenever"} it is wrong, ${subject(number).en} is exactly ${by} too ${error > 0n ? "large" : "small"}.`,
        ko: `틀릴 때마다 ${subject(number).ko} 정확히 ${by}만큼 ${error > 0n ? "큽니다" : "작습니다"}.`,
      },
      fix: {
        en: "Check what the count starts from, and whether the first and the last step should be counted.",
        ko: "몇부터 세기 시작하는지, 첫 단계와 마지막 단계를 세어야 하는지 확인하세요.",
      },
    };
  },
  sameWrong: (printed: string, number?: number): Said => ({
    finding: {
      en: `Whenever it is wrong, ${subject(number).en} is ${code(printed)}.`,
      ko: `틀릴 때마다 ${subject(number).ko} ${code(printed)}입니다.`,
    },
    fix: {
      en: "Find where that value comes from, such as a starting value or a special case, and why this input gets there.",
      ko: "초깃값이나 예외 처리처럼 이 값이 나오는 곳을 찾아, 이 입력이 왜 그리로 가는지 보세요.",
    },
  }),
  oneAnswer: (expected: string): Said => ({
    finding: {
      en: `It is wrong only when the answer is ${code(expected)}.`,
      ko: `정답이 ${code(expected)}일 때만 틀립니다.`,
    },
    fix: {
      en: "Read again when the problem gives that answer, and check how the code handles that case.",
      ko: "어떤 경우에 이 답이 나오는지 문제를 다시 읽고, 코드가 그 경우를 어떻게 처리하는지 확인하세요.",
    },
  }),
  onePlace: (number: number): Said => ({
    finding: {
      en: `Only value ${number} of its output is ever wrong.`,
      ko: `출력에서 틀리는 것은 언제나 ${number}번째 값뿐입니다.`,
    },
    fix: {
      en: "Look at the code that only that value uses: what it starts from, and where it is updated.",
      ko: "그 값에만 쓰이는 코드, 곧 초깃값과 갱신하는 곳을 보세요.",
    },
  }),
  bias: (isLarge: boolean, number?: number): Said => ({
    finding: {
      en: `Whenever it is wrong, ${subject(number).en} is too ${isLarge ? "large" : "small"}, never too ${isLarge ? "small" : "large"}.`,
      ko: `틀릴 때마다 ${subject(number).ko} 정답보다 ${isLarge ? "큽니다" : "작습니다"}. ${isLarge ? "작은" : "큰"} 적은 없습니다.`,
    },
    fix: isLarge
      ? {
          en: "For a minimum, that suggests choices that are never tried. For a maximum, something that the rules forbid. Or it counts too much.",
          ko: "최솟값 문제라면 시도하지 않는 경우가, 최댓값 문제라면 규칙에 어긋나는 경우가 있는지 보세요. 더 세고 있을 수도 있습니다.",
        }
      : {
          en: "For a maximum, that suggests choices that are never tried. For a minimum, something that the rules forbid. Or it counts too little.",
          ko: "최댓값 문제라면 시도하지 않는 경우가, 최솟값 문제라면 규칙에 어긋나는 경우가 있는지 보세요. 덜 세고 있을 수도 있습니다.",
        },
  }),
};

/** `when.ko` ends in the noun that takes "만". */
const only = (when: Both, isCrash: boolean): Both => ({
  en: `It ${isCrash ? "crashed" : "failed"} only ${when.en}.`,
  ko: `${when.ko}만 ${isCrash ? "런타임 에러가 났습니다" : "실패했습니다"}.`,
});

const gridShapes = {
  tall: { en: "with more rows than columns", ko: "행이 열보다 많을 때" },
  wide: { en: "with more columns than rows", ko: "열이 행보다 많을 때" },
  either: { en: "with unequal rows and columns", ko: "행과 열의 수가 다를 때" },
};

export const inputWords = {
  alwaysCrashes: (runs: number): Said => ({
    finding: {
      en: `It crashed on all ${grouped(runs)} inputs tried.`,
      ko: `넣어 본 입력 ${grouped(runs)}개에서 모두 런타임 에러가 났습니다.`,
    },
    fix: {
      en: "So this input is nothing special. Start from the error, and check that the program reads standard input in the problem's format.",
      ko: "이 입력만의 문제가 아닙니다. 오류 메시지부터 읽고, 문제의 형식대로 표준 입력을 읽는지 확인하세요.",
    },
  }),
  nonSquare: (shape: keyof typeof gridShapes, isCrash: boolean): Said => ({
    finding: only(
      {
        en: `on non-square grids, ${gridShapes[shape].en}`,
        ko: `정사각형이 아닌 격자, 곧 ${gridShapes[shape].ko}`,
      },
      isCrash,
    ),
    fix: {
      en: "Look for rows and columns that are swapped: in reading the sizes, in an array's size, in a loop or in a bounds check.",
      ko: "행과 열이 뒤바뀐 곳을 찾아보세요. 크기를 읽는 순서, 배열 크기, 반복문, 범위 검사를 확인하세요.",
    },
  }),
  smallest(values: [string, number][], joint: "and" | "or", isCrash: boolean): Said {
    const equations = values.map(([name, value]) => `\`${name}\` = ${value}`);
    const when = {
      en: `on the smallest inputs, where ${equations.join(` ${joint} `)}`,
      ko: `가장 작은 입력, 곧 ${equations.join(joint === "and" ? ", " : " 또는 ")}일 때`,
    };
    return {
      finding: only(when, isCrash),
      fix: {
        en: "Look for a loop that never runs at that size, or a result that is recorded only after a first step.",
        ko: "이 크기에서 한 번도 돌지 않는 반복문이나, 한 단계를 거쳐야만 기록되는 결과가 있는지 보세요.",
      },
    };
  },
  fromSize: (name: string, value: number, isCrash: boolean): Said => ({
    finding: only(
      {
        en: `when \`${name}\` is ${value} or more, and then every time`,
        ko: `\`${name}\` 값이 ${value} 이상이면 언제나, 그리고 그때`,
      },
      isCrash,
    ),
    fix: {
      en: "Look for an array or a bound that is too small for the problem's limits.",
      ko: "문제의 제한보다 작게 잡은 배열이나 범위가 있는지 보세요.",
    },
  }),
  oneNumber: (
    name: string,
    label: Text,
    min: number,
    isAbove: boolean,
    isCrash: boolean,
  ): Said => ({
    finding: only(
      {
        en: `when \`${name}\` (${say(label, "en")}) is ${isAbove ? "above " : ""}${min}`,
        ko: `\`${name}\`(${say(label, "ko")}) 값이 ${min}${isAbove ? "보다 클" : "일"} 때`,
      },
      isCrash,
    ),
    fix: {
      en: "Look at the code that runs only in that case.",
      ko: "그 경우에만 실행되는 코드를 살펴보세요.",
    },
  }),
};

export const timeWords = {
  neverEnds: {
    finding: {
      en: "It did not finish even the smallest test.",
      ko: "가장 작은 테스트도 끝내지 못했습니다.",
    },
    fix: {
      en: "Look for a loop that never ends, or a search that keeps coming back to the same state.",
      ko: "끝나지 않는 반복문이나, 같은 상태로 계속 되돌아오는 탐색이 있는지 보세요.",
    },
  },
  rightBefore: (passed: number): Both => ({
    en: `It gave no wrong answer in the ${counted(passed, "test")} before this one.`,
    ko: `앞선 테스트 ${grouped(passed)}개에서는 틀린 답이 없었습니다.`,
  }),
  doLess: {
    en: "Count its steps on this input. Look for work that is repeated, such as a state visited twice or one choice tried in every order, and for a loop that does not end here.",
    ko: "이 입력에서 몇 단계를 거치는지 세어 보세요. 같은 상태를 다시 방문하거나 같은 선택을 순서만 바꿔 시도하지는 않는지, 여기서 끝나지 않는 반복문은 없는지 보세요.",
  },
  nearLimit: {
    finding: {
      en: "Its slowest run used more than half of the time limit.",
      ko: "가장 느린 실행이 제한 시간의 절반을 넘겼습니다.",
    },
    fix: {
      en: "Another judge, or a harder test, may time it out. Look for work that is repeated.",
      ko: "다른 채점기나 더 까다로운 테스트에서는 시간 초과가 날 수 있습니다. 되풀이되는 계산이 없는지 보세요.",
    },
  },
};

/** How a passing input differs from the failing one. Rows, columns and items count from 1. */
export const changeWords = {
  cell: (row: number, column: number): Both => ({
    en: `Row ${row + 1}, column ${column + 1}`,
    ko: `${row + 1}행 ${column + 1}열`,
  }),
  item: (name: string, at: number): Both => ({
    en: `Item ${at + 1} of \`${name}\``,
    ko: `\`${name}\`의 ${at + 1}번째 값`,
  }),
  changed: (place: Both, from: Value, to: Value): Text =>
    each((language) => `${place[language]}: ${code(from)} → ${code(to)}`),
  /** A free size has no `name`. */
  numbers: (changes: { name: string; label: Text; from: number; to: number }[]): Text =>
    each((language) =>
      changes
        .map(
          ({ name, label, from, to }) =>
            `${name ? code(name) : say(label, language)}: ${from} → ${to}`,
        )
        .join(", "),
    ),
};
