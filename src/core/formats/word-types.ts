import { exactRows } from "../parsing/exact.ts";
import type { Text } from "../text.ts";
import { alphabetOf } from "./characters.ts";
import type { Range, ValueType } from "./values.ts";

/** A long word has too many variants to list them all. */
const MOST_SIMPLER = 200;

/** A string with no spaces. */
export function word({
  length: { min, max },
  characters,
  ...labelled
}: {
  length: Range;
  characters?: string;
  label?: Text;
}): ValueType<string> & { label?: Text } {
  const alphabet = alphabetOf(characters);
  const { listed } = alphabet;
  const [en, ko] = min === max ? [min, min] : [`${min} to ${max}`, `${min}~${max}`];
  return {
    ...labelled,
    scalar: "string",
    read(token) {
      const read = [...token].map(alphabet.read);
      const fits = read.length >= min && read.length <= max && !read.includes(undefined);
      return fits && !/\s/.test(token) ? read.join("") : undefined;
    },
    allowed: {
      en: `a word of length ${en}${listed ? `, made of ${listed}` : ""}`,
      ko: `${listed ? `${listed} 문자로 된 ` : ""}${ko}글자 단어`,
    },
    blank: alphabet.blank.repeat(min),
    width: max,
    random: (random) => alphabet.random(random.integer(min, max), random),
    simpler(value) {
      const found = new Set<string>();
      for (const each of alphabet.simpler(value)) {
        if ([...each].length >= min && found.add(each).size >= MOST_SIMPLER) break;
      }
      return [...found];
    },
    split: exactRows,
  };
}

/** One of a few words. The first is the simplest. */
export function oneOf<const Word extends string>(
  choices: readonly Word[],
  label?: Text,
): ValueType<Word> & { label?: Text } {
  const listed = choices.join(", ");
  return {
    ...(label && { label }),
    scalar: "string",
    read: (token) =>
      choices.find((each) => each === token) ??
      choices.find((each) => each.toLowerCase() === token.toLowerCase()),
    allowed: { en: `one of ${listed}`, ko: `${listed} 중 하나` },
    choices,
    blank: choices[0],
    width: Math.max(...choices.map((each) => each.length)),
    // A skewed source would give the same word every time.
    random: (random) => choices[Math.floor(random.fraction() * choices.length)],
    simpler: (value) => choices.slice(0, choices.indexOf(value)),
    split: exactRows,
  };
}
