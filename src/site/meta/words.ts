import type { Language } from "../../core/text.ts";

interface Words {
  /** The language as Open Graph names it. */
  locale: string;
  cardOf(title: string): string;
  /** In a feed, the links that stand for what only the page can show. */
  livePart(title?: string): string;
  diagram(labels: string): string;
}

export const words: Record<Language, Words> = {
  en: {
    locale: "en_US",
    cardOf: (title) => `Title card: ${title}`,
    livePart: (title) => (title ? `Try it on the page: ${title}` : "Try it on the page"),
    diagram: (labels) => `A diagram: ${labels}`,
  },
  ko: {
    locale: "ko_KR",
    cardOf: (title) => `제목 카드: ${title}`,
    livePart: (title) => (title ? `페이지에서 직접 해 보기: ${title}` : "페이지에서 직접 해 보기"),
    diagram: (labels) => `다이어그램: ${labels}`,
  },
};
