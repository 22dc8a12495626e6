import { getChoseong } from "es-hangul";

/** A letter of a script that, unlike Hangul, is searched by the starts of its words. */
export const LETTER = "[^\\P{L}가-힣ㄱ-ㅣ]";
/** A number, or a word with the signs that tell C, C++ and C# apart. */
export const WORD = `\\d+|${LETTER}+(?:\\+\\+|#)?`;

/** Sets the key of a lone syllable apart from the keys of the pairs that it begins. */
export const LONE = "~";
/** How many initial consonants a key holds, counted from the start of a word. */
export const INITIALS_IN_KEY = 5;

/** Full-width forms as their ASCII twins. Positions do not move, so matches can be marked. */
export function narrow(text: string): string {
  return text.replace(/[！-～]/g, (wide) => wide.normalize("NFKC"));
}

const initials = new Map<string, string>();

export function initialOf(syllable: string): string {
  let initial = initials.get(syllable);
  if (initial === undefined) {
    initial = getChoseong(syllable);
    initials.set(syllable, initial);
  }
  return initial;
}
