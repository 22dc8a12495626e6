import { expect, onTestFinished, test, vi } from "vitest";
import { compileMdx } from "./mdx.fixture.ts";
import { renderNote } from "./page.fixture.ts";

const htmlOf = async (body, settings = {}) =>
  (await renderNote(body, settings)).html.replace(/>\n+</g, "><");
const tip = (title, body) =>
  `<div class="callout is-tip" role="note"><p class="callout-title">${title}</p>${body}</div>`;

test.each([
  "> [!tip] A *b*\n> c",
  "> [!TIP] A *b*  \n> c",
  "> [!tip|wide]A *b*\r\n> c",
  ">[!tip] A *b*\n>\n>c",
  ":::tip[A *b*]\nc\n:::",
  ":::tip A *b*\n\nc\n\n:::",
  "::: TIP A *b* \r\nc\r\n:::\r\n",
  ':::tip[A *b*]{icon="x"}\nc\n:::',
  ':::tip{title="A *b*"}\nc\n:::',
])("%j is a tip with a title", async (body) => {
  expect(await htmlOf(body)).toBe(tip("A <em>b</em>", "<p>c</p>"));
});

test.each([
  ["> [!WARNING]\n> a", "en", /is-warning.*is-default">Warning<\/p><p>a</],
  ["> [!WARNING]\n> a", "ko", /is-default">경고</],
  [":::note\na\n:::", "ko", /is-default">참고</],
  ["> [!풀이]\n> a", "ko", /is-info.*is-default">풀이</],
  ["> [!faq]- Why\n> a", "en", /^<details class="callout is-question"><summary[^>]*>Why</],
  ["> [!faq]+\n> a", "en", /^<details class="callout is-question is-open" open>/],
  ["::: details 정답\na\n:::", "ko", /^<details class="callout is-quote"><summary[^>]*>정답</],
  ["> [!note] a\n> > [!tip] b\n> > c", "en", /is-info.*is-tip.*<p>c<\/p><\/div><\/div>/],
  ["::::note\n:::tip\na\n:::\nb\n::::\nc", "en", /<p>a<\/p><\/div><p>b<\/p><\/div><p>c/],
  ["- a\n\n  :::tip dp[i]\n  b\n  :::\n- c", "en", /dp\[i\]<\/p><p>b<\/p><\/div><\/li><li>/],
  ["a\n:::tip ==b==\n- c\n:::\nd", "en", /<mark>b<\/mark><\/p><ul><li>c<\/li><\/ul><\/div><p>d/],
  [":::tip [l, r) `a[b[i]]` \\\nc\n:::", "en", />\[l, r\) <code[^>]*>a\[b\[i\]\]<\/code> \\</],
  [":::tip $[0, n)$\nc\n:::", "en", /title"><span><math>.*>\[<\/mo>/],
  [":::tip\n<T>\n:::", "en", /<p>&#x3C;T><\/p><\/div>/],
  ["```\n::: tip A\n```\n\n::: tip B\nc\n:::", "en", /::: tip A<.*callout-title">B</],
])("%j in %s", async (body, language, html) => {
  expect(await htmlOf(body, { language })).toMatch(html);
});

test.each([
  "key:value, 12:30, std::vector, a ? b :c, :smile:",
  "::before\n::after[a]",
  ":::unknown\na\n:::",
  ":::tips\na",
  "a :::tip",
  "[!note] a",
])("%j stays as typed", async (body) => {
  expect(await htmlOf(body)).toBe(`<p>${body}</p>`);
});

test.each(["> \\[!note] a", "> a\n> [!note]", "> [!a](https://example.org)", "> [!] a"])(
  "%j stays a quotation",
  async (body) => {
    expect(await htmlOf(body)).toMatch(/^<blockquote>/);
  },
);

test("MDX has callouts and highlights, and keeps its colons", async () => {
  const code = await compileMdx(
    "::: tip A\n<Var>b</Var> ==c==는\n:::\n\n> [!bug]- D\n> key:value 1<=N",
  );
  expect(code).toMatch(/callout is-tip.*Var.*\.mark.*callout is-danger.*key:value 1<=N/s);
});

test("search reads a callout without its marks, and the summary passes over it", async () => {
  const { pageText } = await renderNote("> [!tip] A\n> b\n\n:::note C\nd\n:::\n\n==e==f? ==g==.");
  expect(pageText.sections[0].text).toBe("A b C d ==e==f? g.");
  expect(pageText.excerpt).toBe("==e==f? g.");
  expect(pageText.extras).toEqual(["callouts", "highlights"]);
  expect((await renderNote("> a\n\n```java {1}\nb\n```")).pageText.extras).toEqual([]);
});

test("lineBreaks makes a line break of each, but not in code or after a title", async () => {
  const body = "a\nb\\\nc `d\ne`\n\n> [!tip] A\n> f\n> g";
  expect(await htmlOf(body, { lineBreaks: true })).toBe(
    `<p>a<br>\nb<br>\nc <code class="whole">d e</code></p>${tip("A", "<p>f<br>\ng</p>")}`,
  );
  expect(await htmlOf("a\nb")).toBe("<p>a\nb</p>");
});

test.each([
  ["a\n\n:::tip\nb\n\n## c", [3]],
  [":::tip\nb:::\n", [1]],
  [":::tip\n:::note\na\n:::\n:::", [2]],
  ["::::tip\n:::note\na\n:::\n", [1]],
  ["::::tip\n:::note\na\n:::\n::::", []],
  [":::tip\n:::", []],
  ["- a\n  > :::tip[b]\r\n  > - c\r\n  >\r\n  > :::  \r\n", []],
  ["::: code-group\n```js\na\n```\n:::", []],
  [":::tip\n<div>a</div>\n\n$$\nb\n$$\n:::", []],
])("%j warns of an unclosed container at lines %j", async (body, lines) => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  onTestFinished(() => warn.mockRestore());
  await renderNote(body);
  const warned = warn.mock.calls.map(([text]) =>
    Number(/en\.md:(\d+): :::\w+ has no/.exec(text)[1]),
  );
  expect(warned).toEqual(lines);
});
