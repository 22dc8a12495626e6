import { expect, test } from "vitest";
import { iconOf, PLACES } from "./link-icons.ts";

const icon = (link) => iconOf(link, new URL("../../../", import.meta.url));

test("each usual place has an icon of its own, on its subdomains too", () => {
  const other = icon("https://example.org/github.com");
  expect(icon("https://notgithub.com/")).toBe(other);
  for (const domain of Object.keys(PLACES)) {
    expect(icon(`https://me.${domain}/a`)).toMatch(/^<path /);
    expect(icon(`https://${domain}`)).not.toBe(other);
  }
  expect(icon("mailto:a@example.org")).not.toBe(other);
  expect(icon("/rss.xml")).toBeUndefined();
});
