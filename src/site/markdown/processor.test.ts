import { createMarkdownProcessor } from "@astrojs/markdown-remark";
import { expect, test, vi } from "vitest";
import { markdownProcessor } from "./processor.ts";

const { options } = markdownProcessor("/base/");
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
  ["```java\nint a;\n```", '<pre tabindex="0"><code><span class="tk">int</span> a;</code></pre>'],
  ["| a |\n|---|\n| b |", '<div class="table-scroll" tabindex="0"><table>'],
])("%j", async (markdown, html) => {
  expect((await processor.render(markdown)).code).toContain(html);
});

test("broken math fails with its line", async () => {
  const log = vi.spyOn(console, "error").mockImplementation(() => {});
  await expect(processor.render("a\n\n$\\nope$")).rejects.toThrow(
    ':3: cannot read the math "\\nope"',
  );
  log.mockRestore();
});
