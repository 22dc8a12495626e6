import { memo } from "../../core/memo.ts";
import type { Language } from "../../core/text.ts";

/** From the easiest. Within a tier, 5 is the easiest and 1 the hardest. D3 is another judge's level. */
const TIERS = [
  { en: "Bronze", ko: "브론즈", short: ["b", "브"] },
  { en: "Silver", ko: "실버", short: ["s", "실"] },
  { en: "Gold", ko: "골드", short: ["g", "골"] },
  { en: "Platinum", ko: "플래티넘", short: ["p", "plat", "플", "플래", "플레", "플레티넘"] },
  { en: "Diamond", ko: "다이아몬드", short: ["다이아"] },
  { en: "Ruby", ko: "루비", short: ["r"] },
];
const ROMAN = ["I", "II", "III", "IV", "V"];
const WORDS = [
  ["easy", "쉬움", "하"],
  ["medium", "normal", "보통", "중"],
  ["hard", "어려움", "상"],
];
const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

interface Grade {
  key: string;
  /** Tiers, then levels, then easy to hard, then any other text. */
  scale: number;
  place: number;
  tier?: (typeof TIERS)[number];
  /** Within the tier, as it was written. */
  step?: string;
}

const grade = memo((difficulty): Grade => {
  // NFKC turns Ⅳ and full-width digits into plain ones.
  const text = difficulty.normalize("NFKC").toLowerCase();
  const [, name, written = ""] = /^(\p{L}+?)[ _-]?([1-5]|i{1,3}|iv|v)?$/u.exec(text) ?? [];
  const tier = TIERS.find(({ en, ko, short }) => [en.toLowerCase(), ko, ...short].includes(name));
  if (tier && (written || name.length > 1)) {
    const step = written.toUpperCase();
    const number = Number(step) || ROMAN.indexOf(step) + 1;
    const place = TIERS.indexOf(tier) * 10 - (number || 6);
    return { key: `${tier.en.toLowerCase()}${number || ""}`, scale: 0, place, tier, step };
  }
  const level = Number(/^(?:level|lv|레벨)\.? ?(\d+)$/.exec(text)?.[1]);
  if (level >= 0) return { key: `level${level}`, scale: 1, place: level };
  const place = WORDS.findIndex((words) => words.includes(text));
  return place >= 0 ? { key: WORDS[place][0], scale: 2, place } : { key: text, scale: 3, place };
});

/** The same for every spelling of one difficulty, such as Gold 4, gold IV and 골드4. */
export function difficultyKey(difficulty: string): string {
  return grade(difficulty).key;
}

export function tierOf(difficulty: string): string | undefined {
  return grade(difficulty).tier?.en.toLowerCase();
}

/** A tier in the reader's language. Any other difficulty stays as it was written. */
export function nameDifficulty(difficulty: string, language: Language): string {
  const { tier, step } = grade(difficulty);
  return tier ? `${tier[language]} ${step}`.trim() : difficulty;
}

/** Easiest first. */
export function compareDifficulty(a: string, b: string): number {
  const [first, second] = [grade(a), grade(b)];
  return (
    first.scale - second.scale ||
    first.place - second.place ||
    collator.compare(first.key, second.key)
  );
}
