import { type Article, FIELD_COUNT, fieldsOf, type Shard } from "./format.ts";
import {
  INITIALS_IN_KEY,
  initialOf,
  toHalfWidth,
  UNIGRAM_PREFIX,
  ungrouped,
  WORD,
} from "./letters.ts";

const words = new RegExp(WORD, "gu");
const FIRST_SYLLABLE = "가".charCodeAt(0);
const SYLLABLES = 11172;
/** Syllables are in the order of their initials. */
const INITIALS = 19;
const WITH_ONE_INITIAL = SYLLABLES / INITIALS;

/** A key is numbered, in one range for each kind. Those of single syllables start at 0. */
const FIRST_PAIR = SYLLABLES;
const FIRST_INITIALS = FIRST_PAIR + SYLLABLES ** 2;
const FIRST_WORD = FIRST_INITIALS + (INITIALS + 1) ** INITIALS_IN_KEY;

/**
 * Korean has no fixed spacing, so its keys are syllables, pairs of syllables (across a space too)
 * and the initials from each word on.
 */
function eachKoreanKey(phrase: string, take: (key: number) => void): void {
  const text = phrase.replaceAll(" ", "");
  const syllableAt = (at: number): number => text.charCodeAt(at) - FIRST_SYLLABLE;
  for (let at = 0; at < text.length; at++) {
    take(syllableAt(at));
    if (at > 0) take(FIRST_PAIR + syllableAt(at - 1) * SYLLABLES + syllableAt(at));
  }
  let start = 0;
  for (const word of phrase.split(" ")) {
    let digits = 0;
    for (let at = start; at < Math.min(start + INITIALS_IN_KEY, text.length); at++) {
      digits = digits * (INITIALS + 1) + 1 + Math.floor(syllableAt(at) / WITH_ONE_INITIAL);
    }
    take(FIRST_INITIALS + digits);
    start += word.length;
  }
}

const syllable = (number: number): string => String.fromCharCode(FIRST_SYLLABLE + number);

function spellKorean(key: number): string {
  if (key < FIRST_PAIR) return UNIGRAM_PREFIX + syllable(key);
  if (key < FIRST_INITIALS) {
    const pair = key - FIRST_PAIR;
    return syllable(Math.floor(pair / SYLLABLES)) + syllable(pair % SYLLABLES);
  }
  let initials = "";
  for (let rest = key - FIRST_INITIALS; rest > 0; rest = Math.floor(rest / (INITIALS + 1))) {
    initials = initialOf(syllable(((rest % (INITIALS + 1)) - 1) * WITH_ONE_INITIAL)) + initials;
  }
  return initials;
}

/**
 * Every key with its postings. Scripts other than Hangul are indexed by word. There are millions of
 * occurrences, so each is one number, of its key, article and field, and a sort brings them together.
 */
export function postingsOf(articles: Article[]): Map<string, Shard[string]> {
  const places = articles.length * FIELD_COUNT;
  const wordKeys = new Map<string, number>();
  const occurrences: number[] = [];
  articles.forEach((article, id) => {
    for (const [text, field] of fieldsOf(article)) {
      // Highest field first, because only a key's first occurrence in an article is kept.
      const place = id * FIELD_COUNT + (FIELD_COUNT - 1 - field);
      const take = (key: number): void => void occurrences.push(key * places + place);
      const plain = toHalfWidth(text);
      // 37,820 is one number, but {100,200} is two, so both readings are kept.
      const numbers = ungrouped(plain).match(/\d{4,}/g) ?? [];
      for (const written of new Set([...(plain.match(words) ?? []), ...numbers])) {
        const word = written.toLowerCase();
        if (!wordKeys.has(word)) wordKeys.set(word, FIRST_WORD + wordKeys.size);
        take(wordKeys.get(word) as number);
      }
      for (const phrase of plain.match(/[가-힣]+(?: [가-힣]+)*/g) ?? [])
        eachKoreanKey(phrase, take);
    }
  });

  const spellings = [...wordKeys.keys()];
  const postings = new Map<string, number[]>();
  let steps: number[] = [];
  let [lastKey, lastId] = [-1, 0];
  const sorted = new Float64Array(occurrences).sort();
  for (let at = 0; at < sorted.length; at++) {
    const key = Math.floor(sorted[at] / places);
    const place = sorted[at] - key * places;
    const id = Math.floor(place / FIELD_COUNT);
    if (key !== lastKey) {
      [steps, lastKey, lastId] = [[], key, 0];
      postings.set(key < FIRST_WORD ? spellKorean(key) : spellings[key - FIRST_WORD], steps);
    } else if (id === lastId) continue;
    steps.push((id - lastId) * FIELD_COUNT + (FIELD_COUNT - 1 - (place % FIELD_COUNT)));
    lastId = id;
  }
  return postings;
}
