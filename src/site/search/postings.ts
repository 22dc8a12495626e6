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

/** The keys of one article, each with the highest field that has it. */
export interface Keys {
  /** Each is its key's number × FIELD_COUNT + the field. */
  korean: Uint32Array;
  /** Scripts other than Hangul are indexed by word. */
  words: Map<string, number>;
}

export function keysOf(article: Article): Keys {
  const found = new Map<string, number>();
  const occurrences: number[] = [];
  for (const [text, field] of fieldsOf(article)) {
    const plain = toHalfWidth(text);
    // 37,820 is one number, but {100,200} is two, so both readings are kept.
    const numbers = ungrouped(plain).match(/\d{4,}/g) ?? [];
    for (const written of new Set([...(plain.match(words) ?? []), ...numbers])) {
      const word = written.toLowerCase();
      if (!found.has(word)) found.set(word, field);
    }
    for (const phrase of plain.match(/[가-힣]+(?: [가-힣]+)*/g) ?? [])
      eachKoreanKey(phrase, (key) => occurrences.push(key * FIELD_COUNT + field));
  }
  // Sorted, a key's highest field comes last.
  const sorted = new Uint32Array(occurrences).sort();
  const korean = sorted.filter((each, at) => keyIn(each) !== keyIn(sorted[at + 1]));
  return { korean, words: found };
}

const keyIn = (occurrence: number): number => Math.floor(occurrence / FIELD_COUNT);

/** Every key in order with its postings, from the keys of each article in turn. */
export function postingsOf(articles: Keys[]): [key: string, postings: Shard[string]][] {
  // An occurrence is one number, so one native sort groups a million of them by key and article.
  const span = articles.length * FIELD_COUNT;
  const count = articles.reduce((sum, { korean, words }) => sum + korean.length + words.size, 0);
  const occurrences = new Float64Array(count);
  const wordNumbers = new Map<string, number>();
  let at = 0;
  articles.forEach(({ korean, words }, id) => {
    for (const each of korean) {
      occurrences[at++] = keyIn(each) * span + id * FIELD_COUNT + (each % FIELD_COUNT);
    }
    for (const [word, field] of words) {
      if (!wordNumbers.has(word)) wordNumbers.set(word, FIRST_WORD + wordNumbers.size);
      occurrences[at++] = (wordNumbers.get(word) as number) * span + id * FIELD_COUNT + field;
    }
  });
  // Numbers that are not negative are in the order of their bits, which are faster to compare.
  new BigUint64Array(occurrences.buffer).sort();

  const spelt = [...wordNumbers.keys()];
  const postings: [string, number[]][] = [];
  for (at = 0; at < count; ) {
    const key = Math.floor(occurrences[at] / span);
    const steps: number[] = [];
    for (let last = 0; occurrences[at] < (key + 1) * span; at++) {
      const place = (occurrences[at] - key * span) | 0;
      steps.push(place - last);
      last = place - (place % FIELD_COUNT);
    }
    postings.push([key < FIRST_WORD ? spellKorean(key) : spelt[key - FIRST_WORD], steps]);
  }
  return postings.sort(([a], [b]) => (a < b ? -1 : 1));
}
