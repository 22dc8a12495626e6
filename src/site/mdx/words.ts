import type { Language } from "../../core/text.ts";

/** What the components of a note say for themselves. */
export const words = {
  number: { en: "Number", ko: "문제 번호" },
  unstated: { en: "Not stated", ko: "명시되지 않음" },
  unknown: { en: "Not given", ko: "정보 없음" },
  baekjoon: { en: "Baekjoon Online Judge", ko: "백준 온라인 저지" },
  problem: (number: number) => ({ en: `Problem ${number}`, ko: `${number}번` }),
  time: { en: "Time limit", ko: "시간 제한" },
  seconds: (count: number) => ({ en: `${count} s`, ko: `${count}초` }),
  memory: { en: "Memory limit", ko: "메모리 제한" },
  tryIt: (title: string) => ({ en: `Try it: ${title}`, ko: `직접 해 보기: ${title}` }),
  tryLead: {
    en: "Choose an input, or paste your own, to see its answer.",
    ko: "입력을 고르거나 직접 붙여 넣으면 정답을 볼 수 있습니다.",
  },
} satisfies Record<string, Record<Language, string> | ((x: never) => Record<Language, string>)>;
