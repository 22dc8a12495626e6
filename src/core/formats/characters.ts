import { plain } from "../parsing/clean.ts";
import type { Random } from "../random.ts";
import { shortened } from "./simpler.ts";

/** The characters that a string may hold. */
export interface Alphabet {
  /** As a message lists them. It is absent when any character will do. */
  listed?: string;
  hasSpace: boolean;
  blank: string;
  /** The character itself, or the allowed one that it stands for: another case, or a look-alike. */
  read(character: string): string | undefined;
  random(length: number, random: Random): string;
  /** The string with fewer characters, and then with earlier ones. */
  simpler(text: string): Iterable<string>;
}

const RANGE_OR_CHARACTER = /(.)-(.)|./gu;

/** The characters of each range. One that is listed alone is a group by itself. */
function groupsIn(characters: string): string[][] {
  return [...characters.matchAll(RANGE_OR_CHARACTER)].map(([whole, first, last]) => {
    if (!first) return [whole];
    const [from = 0, to = 0] = [first.codePointAt(0), last.codePointAt(0)];
    return Array.from({ length: to - from + 1 }, (_, at) => String.fromCodePoint(from + at));
  });
}

/** From a list with ranges, such as "A-Za-z ()". */
export function alphabetOf(characters?: string): Alphabet {
  const groups = groupsIn(characters ?? "a-z");
  const all = groups.flat();
  const allowed = new Set(all);
  const blank = all.find((character) => character !== " ") ?? " ";
  return {
    listed: characters
      ?.match(RANGE_OR_CHARACTER)
      ?.join(" ")
      .replace(/(^| ) ( |$)/, "$1␣$2"),
    hasSpace: characters === undefined || allowed.has(" "),
    blank,
    read(character) {
      if (characters === undefined || allowed.has(character)) return character;
      const like = plain(character);
      const straight = character.replace(/[‘’]/, "'");
      return [straight, like, like.toUpperCase(), like.toLowerCase()].find((each) =>
        allowed.has(each),
      );
    },
    random(length, random) {
      const one = <T>(items: T[]): T => items[random.integer(0, items.length - 1)];
      // Each group is as likely as another, or a bracket would seldom appear among 52 letters.
      return Array.from({ length }, () => one(one(groups))).join("");
    },
    *simpler(text) {
      yield* shortened(text);
      const held = [...new Set(text)];
      // Renaming a character everywhere keeps equal ones equal.
      for (const old of held) {
        const unused = all
          .slice(0, Math.max(0, all.indexOf(old)))
          .find((each) => !held.includes(each));
        if (unused && unused !== " ") yield text.replaceAll(old, () => unused);
      }
      const each = [...text];
      for (const [at, old] of each.entries())
        if (old !== blank) yield each.with(at, blank).join("");
    },
  };
}
