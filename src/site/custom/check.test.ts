import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import sharp from "sharp";
import { afterAll, expect, test } from "vitest";
import { blockedIn, blockedWarnings } from "../build/blocked.ts";
import { scan } from "../build/scan.ts";
import { customErrors } from "./check.ts";
import { readLogo } from "./logo.ts";

const root = mkdtempSync(join(tmpdir(), "puri-custom-"));
afterAll(() => rmSync(root, { recursive: true }));
const EMBED = '<iframe src="https://video.example/1?a=1&amp;b=2"></iframe>';
const photo = sharp({ create: { width: 3000, height: 2000, channels: 3, background: "red" } });
for (const [name, content] of Object.entries({
  "public/logo.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1000 100"/>',
  "photo.jpg": await photo.withMetadata({ orientation: 6 }).jpeg().toBuffer(),
  "broken.png": "<html>",
  "plain.css": '/* @import "//old.example/a"; */ p { background: url(https://images.example/a) }',
  "fonts.css":
    '@import url("https://css.example/a?w=400;700");\r\n@font-face { src: url(//fonts.example/a.woff2) }',
  "content/en.md": `See https://video.example/1?a=1.\r\n\r\n${EMBED}`,
})) {
  mkdirSync(join(root, name, ".."), { recursive: true });
  writeFileSync(join(root, name), content);
}

const errorsOf = (settings) => customErrors({ url: "https://me.example/", ...settings }, root);

test.each([
  { logo: "logo.svg" },
  { logo: { light: "/logo.svg", dark: ".\\public\\logo.svg" } },
  { customCss: "./plain.css" },
  { customCss: ["fonts.css"], allowedHosts: ["css.example", "https://fonts.example/"] },
  {
    head: '<!-- Stats -->\n<script async src="https://me.example/a.js"></script>\n<script>1<2</script>',
  },
  { head: ['<meta name="a" content="b" />', '<link rel="me" href="https://a.example/">'] },
  { head: '<noscript><img src="https://a.example/1.gif"></noscript>' },
])("%j is sound", async (settings) => {
  expect(await errorsOf(settings)).toEqual([]);
});

test.each([
  [{ logo: "lgoo.svg" }, ['logo names "lgoo.svg", but there is no such file']],
  [{ logo: "broken.png" }, ["cannot be read as an image"]],
  [{ customCss: "a.css" }, ['customCss names "a.css", but there is no such file']],
  [
    { customCss: "fonts.css" },
    ['allowedHosts: ["css.example"]', 'allowedHosts: ["fonts.example"]'],
  ],
  [{ head: '<script src="https://stats.example/a.js"></script>' }, ['["stats.example"]']],
  [{ head: "<style>@import '//css.example/a';</style>" }, ['["css.example"]']],
  [{ head: '<script src="/a.js" />' }, ["not closed"]],
  [{ head: '<meta name="a>' }, ["not closed"]],
  [{ head: "<!-- a" }, ["not closed"]],
  [{ head: "G-12345" }, ["head takes only <meta>"]],
  [{ head: "<div></div>" }, ["head takes only <meta>"]],
  [{ head: '<link rel="stylesheet" href="/a.css" onload="f()">' }, ["blocks <link onload>"]],
])("%j is refused", async (settings, parts) => {
  expect(await errorsOf(settings)).toEqual(parts.map((part) => expect.stringContaining(part)));
});

test("a logo fits the header, and a photograph is turned upright and scaled down", async () => {
  expect(await readLogo(join(root, "public/logo.svg"))).toMatchObject({ width: 160, height: 16 });
  const { width, height, bytes } = await readLogo(join(root, "photo.jpg"));
  expect([width, height]).toEqual([22, 32]);
  expect(await sharp(bytes).metadata()).toMatchObject({ width: 66, height: 99 });
});

test("a blocked embed is told once, with its line and the fix", () => {
  const warnings = (hosts) =>
    blockedWarnings(
      ["a", "ko/a"].flatMap((page) => blockedIn(page, scan(EMBED), hosts)),
      root,
    );
  expect(warnings([])).toEqual([
    expect.stringMatching(/^content\/en\.md:3: .*<iframe.*allowedHosts: \["video\.example"\]/),
  ]);
  expect(warnings(["video.example"])).toEqual([]);
});
