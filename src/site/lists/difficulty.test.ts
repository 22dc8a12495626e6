import { expect, test } from "vitest";
import { compareDifficulty, difficultyKey, nameDifficulty } from "./difficulty.ts";

test("difficulties sort from the easiest, with unknown ones last", () => {
  const sorted = [
    ...["Bronze V", "브론즈 1", "Silver", "S3", "Gold 5", "골드4", "gold III", "Gold 2", "골드 Ⅰ"],
    ...["Platinum 5", "다이아 2", "Ruby I", "Lv.0", "Lv. 2", "레벨 3", "Level 10"],
    ...["Easy", "보통", "HARD", "800", "1200", "D2", "D10", "Unrated"],
  ];
  expect(sorted.toReversed().sort(compareDifficulty)).toEqual(sorted);
});

test.each([
  ["gold4", ["Gold 4", "gold IV", "골드4", "골드 Ⅳ", "G4", "Gold-4", "골4", "Ｇｏｌｄ ４"]],
  ["silver", ["Silver", "실버"]],
  ["level2", ["Lv. 2", "lv2", "Level 2", "레벨 2"]],
  ["b", ["B"]],
])("%s has many spellings", (key, spellings) => {
  expect(new Set(spellings.map(difficultyKey))).toEqual(new Set([key]));
});

test("only a tier is translated", () => {
  expect(nameDifficulty("골드4", "en")).toBe("Gold 4");
  expect(nameDifficulty("gold iv", "ko")).toBe("골드 IV");
  expect(nameDifficulty("Lv. 2", "ko")).toBe("Lv. 2");
  expect(nameDifficulty("Golden", "ko")).toBe("Golden");
});
