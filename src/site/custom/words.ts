import type { Language } from "../../core/text.ts";

export const words: Record<"edit", Record<Language, string>> = {
  edit: { en: "Edit this page", ko: "이 페이지 수정하기" },
};
