import type { Language } from "../../core/text.ts";

interface Words {
  /** The language as Open Graph names it. */
  locale: string;
  cardOf(title: string): string;
}

export const words: Record<Language, Words> = {
  en: {
    locale: "en_US",
    cardOf: (title) => `Title card: ${title}`,
  },
  ko: {
    locale: "ko_KR",
    cardOf: (title) => `제목 카드: ${title}`,
  },
};
