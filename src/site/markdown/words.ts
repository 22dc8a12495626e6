import type { Text } from "../../core/text.ts";

export const words = {
  footnotes: { en: "Footnotes", ko: "각주" },
  backTo: (mark: string): Text => ({
    en: `Back to reference ${mark}`,
    ko: `본문의 각주 ${mark} 위치로 돌아가기`,
  }),
};
