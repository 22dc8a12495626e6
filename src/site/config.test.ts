import { expect, test } from "vitest";
import { defineSite } from "./config.ts";

const site = { title: "", description: "", author: "", url: "https://a.org/", languages: ["ko"] };

test("a sound config passes through", () => {
  expect(defineSite(site)).toBe(site);
});

test.each([
  [{ url: "a.org" }, 'url "a.org" is not a web address'],
  [{ languages: [] }, "List one or more of en, ko"],
  [{ languages: ["en", "fr"] }, 'languages is ["en","fr"]'],
  [{ languages: ["en", "en"] }, "each once"],
])("%j is refused", (change, message) => {
  expect(() => defineSite({ ...site, ...change })).toThrow(message);
});
