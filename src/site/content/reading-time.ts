const WORDS_A_MINUTE = 200;
const SYLLABLES_A_MINUTE = 500;

/** Whole minutes, from 1. Korean is counted by syllable, as its words are long. */
export function readingMinutes(markdown: string): number {
  const text = markdown.replace(/\]\([^()\s]*\)|<\/?[A-Za-z][^<>]*>/g, " ");
  const syllables = text.match(/\p{Script=Hangul}/gu)?.length ?? 0;
  const words = text.match(/[A-Za-z\d][\w'’]*/g)?.length ?? 0;
  return Math.max(1, Math.round(words / WORDS_A_MINUTE + syllables / SYLLABLES_A_MINUTE));
}
