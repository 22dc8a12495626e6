import type { Language } from "../../core/text.ts";

const en = {
  series: "Series",
  part: (place: number, count: number) => `Part ${place} of ${count}`,
  previous: "Previous in the series",
  next: "Next in the series",
};

export const words: Record<Language, typeof en> = {
  en,
  ko: {
    series: "시리즈",
    part: (place, count) => `전체 ${count}편 중 ${place}편`,
    previous: "시리즈의 이전 글",
    next: "시리즈의 다음 글",
  },
};
