import type { Language } from "../../core/text.ts";

const en = {
  all: "Categories",
  within: "Subcategories",
  title: (name: string) => `Notes in ${name}`,
};

export const words: Record<Language, typeof en> = {
  en,
  ko: {
    all: "카테고리",
    within: "하위 카테고리",
    title: (name) => `${name} 카테고리의 노트`,
  },
};
