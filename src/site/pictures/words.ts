import type { Text } from "../../core/text.ts";

export const words = {
  enlarge: (alt: string): Text => ({
    en: alt ? `Enlarge: ${alt}` : "Enlarge the image",
    ko: alt ? `크게 보기: ${alt}` : "이미지 크게 보기",
  }),
  close: { en: "Close the enlarged image", ko: "확대한 이미지 닫기" },
};
