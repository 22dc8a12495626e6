import type { Text } from "../../../core/text.ts";

export const words = {
  fromLine: { en: "Show from line", ko: "보여 줄 첫 줄" },
  fromRow: { en: "From row", ko: "시작 행" },
  fromColumn: { en: "From column", ko: "시작 열" },
  fromIndex: { en: "From index", ko: "시작 인덱스" },
  whole: { en: "The whole input", ko: "입력 전체" },
  moveWindow: {
    en: "Press the small map to choose which cells to edit.",
    ko: "작은 지도를 눌러 고칠 곳을 고르세요.",
  },
} satisfies Record<string, Text>;

export const excerptOf = (lines: string): Text => ({
  en: `The box shows only part of the ${lines} lines. Select all to copy or replace them all.`,
  ko: `전체 ${lines}줄 중 일부만 보여 줍니다. 모두 선택하면 전체를 복사하거나 바꿉니다.`,
});
