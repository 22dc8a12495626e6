import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, type Page, test } from "@playwright/test";
import sharp from "sharp";
import { type ScratchSite, scratchSite } from "./support/scratch-site.ts";

const HOME = "https://example.org/my-notes/";
const TITLE = `</script><!-- <b>"A" & 'B'</b> ]]> &amp; $& 뷁（！）🔥`;
const note = (title, more = "") =>
  `---\ntitle: ${JSON.stringify(title)}\n${more}---\n\nSome text.\n`;

let site: ScratchSite;
const read = (path) => readFileSync(join(site.dist, path), "utf8");
const cards = () =>
  readdirSync(join(site.dist, "cards"), { recursive: true }).filter((name) =>
    /\.png$/.test(`${name}`),
  );

/** The built file that a published address stands for. */
function fileAt(address) {
  expect(address.slice(0, HOME.length)).toBe(HOME);
  return decodeURIComponent(address.slice(HOME.length)).replace(/(^|\/)$/, "$1index.html");
}

/** What a browser's own parser finds in a file: an attribute, or else the text. */
function select(page: Page, path: string, selector: string, attribute?: string) {
  return page.evaluate(
    ({ text, type, selector, attribute }) => {
      const parsed = new DOMParser().parseFromString(text, type as DOMParserSupportedType);
      const error = parsed.querySelector("parsererror");
      if (error) throw new Error(error.textContent);
      return [...parsed.querySelectorAll(selector)].map(
        (found) => (attribute ? found.getAttribute(attribute) : found.textContent) ?? "",
      );
    },
    {
      text: read(path),
      type: path.endsWith(".xml") ? "text/xml" : "text/html",
      selector,
      attribute,
    },
  );
}

test.describe.configure({ mode: "serial", timeout: 300_000 });

test.beforeAll(async () => {
  test.setTimeout(300_000);
  site = await scratchSite({
    notes: ["laboratory"],
    args: ["--site", "https://example.org", "--base", "/my-notes"],
    files: {
      "content/notes/odd/en.md": note(
        TITLE,
        `description: "a <i> & \\x01b"\ndate: 2021-03-07\nupdated: 2021-04-01\ntags: [C, C++, "C#", "<&>"]\n`,
      ),
      "content/notes/한글 & 메모/ko.md": note("한글 메모", "tags: [완전 탐색]\n"),
      "content/notes/unfinished/en.md": note("Unfinished", "draft: true\ntags: [unfinished]\n"),
    },
  });
  expect(site.ok, site.output).toBe(true);
});

test.afterAll(() => site?.remove());

test("each language's feed is valid, keeps text as text and leads to real pages", async ({
  page,
}) => {
  for (const [folder, own] of [
    ["", "Laboratory"],
    ["ko/", "연구소"],
  ]) {
    const feed = `${folder}rss.xml`;
    const linked = await select(
      page,
      `${folder}index.html`,
      "[type='application/rss+xml']",
      "href",
    );
    expect(linked).toEqual([`/my-notes/${feed}`]);
    const titles = await select(page, feed, "item > title");
    expect(titles).toEqual(expect.arrayContaining([TITLE, "한글 메모", own]));
    expect(titles).not.toContain("Unfinished");
    expect(await select(page, feed, "item > description")).toContain("a &#60;i&#62; &#38; b");
    const texts = await select(page, feed, "item > encoded");
    expect(texts).toHaveLength(titles.length);
    expect(texts[titles.indexOf(own)]).toMatch(/<h2>.*\/my-notes\/.*laboratory\/#figure-/s);
    const links = await select(page, feed, "item > link");
    for (const [index, link] of links.entries()) {
      expect(await select(page, fileAt(link), "h1")).toEqual([titles[index]]);
    }
  }
});

test("the sitemap holds each kind of page, and each agrees with it", async ({ page }) => {
  expect(read("robots.txt")).toContain(`Sitemap: ${HOME}sitemap.xml`);
  const addresses = await select(page, "sitemap.xml", "loc");
  const kinds = [
    "",
    "notes/",
    "notes/odd/",
    "tags/",
    "tags/c/",
    "tags/c-sharp/",
    "about/",
    "ko/about/",
  ];
  expect(addresses).toEqual(expect.arrayContaining(kinds.map((path) => HOME + path)));
  expect(addresses.filter((address) => /404|unfinished/.test(address))).toEqual([]);

  const alternates = new Map<string, string[]>();
  for (const [index, address] of addresses.entries()) {
    const file = fileAt(address);
    expect(await select(page, file, "[rel=canonical]", "href")).toEqual([address]);
    const links = await select(page, file, "head [hreflang]", "href");
    expect(await select(page, "sitemap.xml", `url:nth-child(${index + 1}) link`, "href")).toEqual(
      links,
    );
    alternates.set(address, links);
    const [image] = await select(page, file, "[property='og:image']", "content");
    const card = await sharp(join(site.dist, fileAt(image))).metadata();
    expect(card).toMatchObject({ format: "png", width: 1200, height: 630 });
  }
  for (const links of alternates.values()) {
    for (const link of links) expect(alternates.get(link), link).toEqual(links);
  }
  const [english, korean] = ["", "ko/"].map((folder) => `${HOME}${folder}notes/laboratory/`);
  expect(alternates.get(korean)).toEqual([english, korean, english]);
  expect(alternates.get(`${HOME}notes/odd/`)).toEqual([]);
  expect(await select(page, "ko/notes/odd/index.html", "[rel=canonical]", "href")).toEqual([
    `${HOME}notes/odd/`,
  ]);
  expect(new Set(addresses).size).toBe(addresses.length);
  expect(await select(page, "404.html", "[name=robots]", "content")).toEqual(["noindex"]);
});

test("a title stays text in Open Graph and in structured data", async ({ page }) => {
  const file = "notes/odd/index.html";
  expect(await select(page, file, "[property='og:title']", "content")).toEqual([TITLE]);
  const [json] = await select(page, file, "[type='application/ld+json']");
  expect(JSON.parse(json)).toMatchObject({
    "@type": "BlogPosting",
    headline: TITLE,
    url: `${HOME}notes/odd/`,
    image: `${HOME}cards/en/odd.png`,
    datePublished: "2021-03-07T00:00:00.000Z",
    dateModified: "2021-04-01T00:00:00.000Z",
    keywords: ["C", "C++", "C#", "<&>"],
  });
});

test("a card shows the problem's own board", async () => {
  const pixels = await sharp(join(site.dist, "cards/ko/laboratory.png"))
    .removeAlpha()
    .raw()
    .toBuffer();
  const virusRed = Buffer.from("c22b3d".repeat(20), "hex");
  expect(pixels.includes(virusRed)).toBe(true);
});

test("a second build redraws only the card that changed, and keeps no stale one", async () => {
  const count = cards().length;
  expect(site.output).toContain(`Share cards: ${count} drawn, 0 reused`);
  await site.rebuild({
    "content/notes/odd/en.md": note("Renamed"),
    "content/notes/한글 & 메모": null,
  });
  expect(site.output).toContain(`Share cards: 1 drawn, ${count - 2} reused`);
  expect(cards()).toHaveLength(count - 1);
  expect(readdirSync(join(site.root, ".cache/cards"))).toHaveLength(count - 1);
});
