import type { Language } from "../../core/text.ts";

/** What the components of a note say for themselves. */
export const words = {
  source: { en: "Baekjoon Online Judge", ko: "백준 온라인 저지" },
  problem: (number: number) => ({ en: `Problem ${number}`, ko: `${number}번` }),
  time: { en: "Time limit", ko: "시간 제한" },
  seconds: (count: number) => ({ en: `${count} s`, ko: `${count}초` }),
  memory: { en: "Memory limit", ko: "메모리 제한" },
} satisfies Record<string, Record<Language, string> | ((n: number) => Record<Language, string>)>;
