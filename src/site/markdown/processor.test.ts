import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createMarkdownProcessor } from "@astrojs/markdown-remark";
import { expect, onTestFinished, test, vi } from "vitest";
import { markdownProcessor } from "./processor.ts";

const { options } = markdownProcessor({ root: "/site", base: "/base/", languages: ["en", "ko"] });
const processor = await createMarkdownProcessor({ ...options, syntaxHighlight: false });

test.each([
  ["**복사(copy)**를", "<strong>복사(copy)</strong>를"],
  ["1~10, 20~30", "1~10, 20~30"],
  ["$4^5$", "<msup><mn>4</mn>"],
  ["$$\nx\n$$", '<div class="formula" tabindex="0"><math display="block"'],
  ["## 벽 세우기", '<h2 id="벽-세우기"><a class="anchor" href="#벽-세우기">벽 세우기</a></h2>'],
  ["## [a](#b)", '<h2 id="a"><a href="#b">a</a></h2>'],
  ["[a](/notes/a/)", 'href="/base/notes/a/"'],
  ["[a](//example.org/)", 'href="//example.org/"'],
  ["[a][b]\n\n[b]: /notes/a/", 'href="/base/notes/a/"'],
  ["<a title='href=/x' HREF=/a/>a</a>", '<a title="href=/x" href="/base/a/">'],
  ['<img srcset="/a.png 1x, /b.png 2x">', 'srcset="/base/a.png 1x, /base/b.png 2x"'],
  ['`<a href="/a">`', 'href="/a"'],
  ["[a](../b/en.mdx#c)", 'href="/base/notes/b/#c"'],
  ["[a](../b/?c#d)", 'href="/base/notes/b/?c#d"'],
  ["[a](#d)", 'href="#d"'],
  ["[a](ko.md)", 'href="/base/ko/notes/a/"'],
  ["[a](<../벽 1/ko.md>)", `href="${encodeURI("/base/ko/notes/벽 1/")}"`],
  ["[a](../C%23/ko.md)", 'href="/base/ko/notes/C~23/"'],
  ["[a](../../about/en.md)", 'href="/base/about/"'],
  ["[a](https://example.org/b/en.md)", 'href="https://example.org/b/en.md"'],
  ["| a |\n|---|\n| b |", '<div class="table-scroll" tabindex="0"><table>'],
  ["| |\n|---|\n| b |", /<table>\s*<tbody>/],
  ["|a|b|\n|-|-|\n|c|$|x-y|$|", /\|.*x.*y.*\|.*<\/math>/],
  ["|a|b|\n|-|-|\n|`c|d`|e|", /c\|d<\/code><\/td>\s*<td>e</],
  ["|a|b|\n|-|-|\n|c|d|e|", "<td>d|e</td>"],
  [
    "List<Integer>, Set<Object>, a<b and c>d",
    "List&#x3C;Integer>, Set&#x3C;Object>, a&#x3C;b and c>d",
  ],
  ["<b>a</b> List<B>", "<b>a</b> List&#x3C;B>"],
  ["<T>", "<p>&#x3C;T></p>"],
  [
    "<details>\n<summary>List<T></summary>\n\na<br>b\n\n</details>",
    "<summary>List&#x3C;T></summary>",
  ],
  ["N*M 칸과 K*K 칸, 2**10 + 2**20, *강조*", "N*M 칸과 K*K 칸, 2**10 + 2**20, <em>강조</em>"],
  ["가격은 $5, 배송은 $10 이고 $2^n$개", /가격은 \$5, 배송은 \$10 이고 <span><math>/],
  ["[a](#main)\n\n## Main", /href="#section-main".*<h2 id="section-main">/s],
  ["## 💡\n\n## Section\n\n## ✔️", /id="section-1".*id="section".*id="section-2"/s],
  [`[a](#접근)\n\n## ${"접근".normalize("NFD")}`, '<h2 id="접근">'],
  [`[a](#${"접근".normalize("NFD")})`, 'href="#접근"'],
])("%j", async (markdown, html) => {
  expect(
    (await processor.render(markdown, { fileURL: new URL("file:///site/content/notes/a/en.md") }))
      .code,
  ).toMatch(html);
});

test.each([
  ["en", "Footnotes", "Back to reference 1-2"],
  ["ko", "각주", "본문의 각주 1-2 위치로 돌아가기"],
])("footnotes are worded in the note's language: %s", async (language, heading, back) => {
  const { code, metadata } = await processor.render("a[^x] b[^x]\n\n[^x]: c", {
    fileURL: new URL(`file:///site/content/notes/a/${language}.md`),
  });
  expect(metadata.headings.map(({ text }) => text)).toEqual([heading]);
  expect(code).toContain(`aria-label="${back}"`);
});

test("broken math fails with its line in the file, whose front matter Astro has cut off", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  const folder = mkdtempSync(join(tmpdir(), "puri-math-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const body = "a\n\n$\\nope$";
  writeFileSync(join(folder, "en.md"), `---\ntitle: a\n---\n${body}\n`);
  const fileURL = pathToFileURL(join(folder, "en.md"));
  await expect(processor.render(body, { fileURL })).rejects.toThrow(
    'en.md:6: cannot read the math "\\nope"',
  );
  log.mockRestore();
});

test.each([
  ["```java {9}\nint a;\n```", "a fence marks {9}"],
  ["```sql run\nselect 1\n```", 'a fence says "run"'],
  ["$\\nope$", "cannot read the math"],
])("a message on %j names the file from the site's folder, and the line", async (body, cause) => {
  const said = [];
  for (const level of ["warn", "error"]) {
    const spy = vi.spyOn(console, level).mockImplementation((text) => said.push(text));
    onTestFinished(() => spy.mockRestore());
  }
  const fileURL = new URL("file:///site/content/notes/a/en.md");
  await processor.render(`a\n\n${body}`, { fileURL }).catch(({ message }) => said.push(message));
  expect(said.join("\n").split(/\s+/)).toContain("content/notes/a/en.md:3:");
  expect(said.join("\n")).toContain(cause);
});

test("the contents link to the ids that the headings end up with", async () => {
  const markdown = `## Main\n\n## 💡\n\n## Plain\n\n## ${"접근".normalize("NFD")}`;
  const fileURL = new URL("file:///site/content/notes/a/en.md");
  const { headings } = (await processor.render(markdown, { fileURL })).metadata;
  expect(headings.map(({ slug }) => slug)).toEqual(["section-main", "section", "plain", "접근"]);
});
