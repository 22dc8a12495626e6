// What is said of a solver's answers.
import type { Message } from "../core/messages.ts";
import { quoted } from "../core/quoted.ts";

export const words = {
  notRun: (who: string, input: string): Message => ({
    en: `${who} was not run on ${input}`,
    ko: `${who} 실행을 건너뛰었습니다. ${input}`,
  }),
  changedInput: {
    en: "It changed its input. Copy an array before writing to it.",
    ko: "코드가 입력을 바꿨습니다. 배열에 값을 쓰기 전에 복사하세요.",
  },
  unprintable: (value: string): Message => ({
    en: `It returned ${value}. Return a number, a bigint, a boolean, a string, or an array with an entry for each line.`,
    ko: `반환값이 ${value}입니다. 숫자, bigint, 불리언, 문자열 중 하나나, 한 줄에 원소 하나씩 담은 배열을 반환하세요.`,
  }),
  inexact: (value: string): Message => ({
    en: `It returned ${value}, which is past 2^53, where a number loses digits. Compute with BigInt, and return a bigint.`,
    ko: `반환값이 ${value}입니다. number는 2^53을 넘으면 끝자리가 틀어집니다. BigInt로 계산해서 bigint를 반환하세요.`,
  }),
  comparing: (input: string): Message => ({
    en: `Comparing outputs on ${input}`,
    ko: `출력을 비교하는 중이었습니다. ${input}`,
  }),
  differ: (who: string, gave: string, whom: string, right: string, input: string): Message => ({
    en: `${who} gives ${quoted(gave)} and ${whom} gives ${quoted(right)} on ${input}`,
    ko: `${who}의 출력은 ${quoted(gave)}인데 ${whom}의 출력은 ${quoted(right)}입니다. ${input}`,
  }),
  howOften: (wrong: number, all: number): Message => ({
    en: `They differ on ${wrong} of ${all} inputs.`,
    ko: `입력 ${all}개 중 ${wrong}개에서 출력이 다릅니다.`,
  }),
  largest: (shape: string): Message => ({
    en: `a largest input of the shape "${shape}"`,
    ko: `"${shape}" 유형의 가장 큰 입력`,
  }),
  wrongSample: (place: number, wanted: string, got: string): Message => ({
    en: `Sample ${place} expects ${quoted(wanted)}, but it gives ${quoted(got)}.`,
    ko: `예제 ${place}의 정답은 ${quoted(wanted)}인데 코드의 출력은 ${quoted(got)}입니다.`,
  }),
  fixSample: {
    en: "Fix the code, or the sample in problem.ts.",
    ko: "코드를 고치거나 problem.ts의 예제를 고치세요.",
  },
  plainClaim: {
    en: "agrees with the samples, and answers every kind of input",
    ko: "예제와 답이 같고, 모든 종류의 입력에 답을 내는지",
  },
  fastClaim: { en: "agrees with the plain solver", ko: "기본 솔버와 답이 같은지" },
};
