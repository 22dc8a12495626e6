import { gzipSync } from "node:zlib";
import { convertHangulToQwerty, getChoseong } from "es-hangul";
import { expect, test } from "vitest";
import { seeded } from "../../core/random.ts";
import { buildIndex } from "./build-index.ts";
import { search } from "./engine.ts";

/** In bytes after gzip. The dialog's code is allowed what a whole search is on a small site. */
const BUDGET = 300_000 - 40_000;

const random = seeded(3);
const times = (count, make) => Array.from({ length: count }, make);
/** Zipf's law, as in real text: a few items are everywhere, and most are rare. */
const common = (items) => items[Math.floor((items.length + 1) ** random.fraction()) - 1];

const syllables = times(1200, () => String.fromCharCode(random.integer(0xac00, 0xd7a3)));
const spell = (letters, length) => times(length, () => common(letters)).join("");
const vocabulary = {
  ko: times(30_000, () => spell(syllables, random.integer(2, 4))),
  en: times(20_000, () => spell([..."etaoinshrdlcumwfgypbvkjxqz"], random.integer(3, 10))),
};
const endings = { ko: ["", "", "에서", "의", "도", "로", "합니다."], en: ["", "", "", "s", "."] };
const prose = (language, count) =>
  times(count, () => common(vocabulary[language]) + random.pick(endings[language])).join(" ");

const articles = times(500, (_, number) => {
  const titles = [prose("ko", 3), prose("en", 3)];
  return ["ko", "en"].map((language) => ({
    url: `/${language}/notes/${number}/`,
    slug: `${number}`,
    language,
    titles,
    number: 1000 + number,
    tags: times(3, () => common(vocabulary.ko.slice(0, 80))),
    sections: times(random.integer(3, 12), (_, at) => ({
      id: `section-${at}`,
      heading: prose(language, 3),
      text: prose(language, random.integer(40, 200)),
    })),
  }));
}).flat();
const files = buildIndex(articles);

const [frequent, rare] = [vocabulary.ko[0], vocabulary.ko[900]];
const asTyped = (word) => [...word].map((_, at) => word.slice(0, at + 1));

test.each([
  ["the commonest word", [frequent]],
  ["a word with a particle", [`${rare}에서`]],
  ["one letter", [getChoseong(frequent[0])]],
  ["initials", [getChoseong(rare)]],
  ["the wrong layout", [convertHangulToQwerty(rare)]],
  ["a number", ["1234"]],
  ["a Korean word, typed slowly", asTyped(rare)],
  ["an English word, typed slowly", asTyped(vocabulary.en[900])],
  ["a pasted sentence", [articles[0].sections[0].text.split(" ").slice(0, 12).join(" ")]],
])("with 500 notes in two languages, %s is found within 300 kB", async (_, queries) => {
  const fetched = new Set();
  const load = async (name) => {
    fetched.add(name);
    return JSON.parse(files.get(name));
  };
  const findings = [];
  for (const query of queries) findings.push(await search(query, "ko", load));
  expect(findings.at(-1).results.length).toBeGreaterThan(0);
  const bytes = [...fetched].reduce((sum, name) => sum + gzipSync(files.get(name)).length, 0);
  expect(bytes).toBeLessThanOrEqual(BUDGET);
});
