import { expect, test } from "vitest";
import { newFiles } from "./fill.ts";

function comments(languages) {
  const files = newFiles({ slug: "a", title: "A", plain: false }, languages, new Date());
  return [...files]
    .filter(([path]) => path.startsWith("solvers/"))
    .flatMap(([, code]) => code.match(/^ *(\/\/|\/\*\*|#) (?!(end)?region).*/gm) ?? []);
}

test("a new solver's comments are all in the site's first language", () => {
  const [english, korean] = [comments(["en", "ko"]), comments(["ko", "en"])];
  expect(korean).toHaveLength(english.length);
  expect(english.length).toBeGreaterThan(10);
  expect(english.filter((line) => /[가-힣]/.test(line))).toEqual([]);
  expect(korean.filter((line) => !/[가-힣]/.test(line))).toEqual([]);
});
