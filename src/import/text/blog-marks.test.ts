import * as fc from "fast-check";
import { expect, test } from "vitest";
import { differences } from "../compare/compare.ts";
import { renderPage } from "../compare/page.ts";
import { convert } from "./convert.ts";
import { pageOf, references } from "./page.fixture.ts";

const TIP = "> [!tip] A *b*\n>\n> c";
const UNTITLED = "> [!warning]\n>\n> c";
const TABS = "```java\na\n```\n\n```py\nb\n```";
const ICON = '<svg viewBox="0 0 1 1"><path d="M0 0"></path></svg>';
const SYNTAX = { jekyll: "markdown", notion: "markdown" };

test.each([
  ["markdown", "> [!tip] A *b*\n> c", TIP],
  ["markdown", ":::tip[A *b*]\nc\n:::", TIP],
  ["markdown", "::: tip A *b*\nc\n:::", TIP],
  ["markdown", ':::tip{title="A *b*"}\nc\n:::', TIP],
  ["markdown", ":::warning\n- c\n:::\nd", "> [!warning]\n>\n> - c\n\nd"],
  ["markdown", "::::note a\n:::tip b\n:::\n::::", "> [!note] a\n>\n> > [!tip] b"],
  ["markdown", "::: details 답\n```\n:::\n```\n:::", "> [!details]- 답\n>\n> ```\n> :::\n> ```"],
  ["markdown", ":::unknown\na\n:::", "\\:::unknown\\\na\\\n\\:::"],
  ["markdown", `::: code-group\n${TABS}\n:::`, TABS],
  ["obsidian", "- > [!풀이]+ dp[i]: 값\n  > c", "- > [!풀이]+ dp[i]: 값\n  >\n  > c"],
  ["jekyll", "> c\n{: .prompt-warning }", UNTITLED],
  ["jekyll", "c\n{: .notice--warning}", UNTITLED],
  [
    "markdown",
    "==복사(copy)==를, ==**a**====b== a==1 && b==2",
    "==복사(copy)==를, ==**a**b== a==1 && b==2",
  ],
  ["obsidian", "이것은==중요==하다", "이것은<mark>중요</mark>하다"],
  ["markdown", "```diff-java\n-a;\n+b; // c\n```", "```diff-java\n-a;\n+b; // c\n```"],
  ["markdown", "```js\na // [!code ++]\n```", "```js\na // [!code ++]\n```"],
  ["html", "<p><mark>a</mark>는 ==b== :::</p><p>:::tip</p>", "==a==는 \\==b== :::\n\n\\:::tip"],
  ["html", "<p>1<b>2</b>3</p>", "1<strong>2</strong>3"],
  ["html", "<blockquote><p>[!tip] A <em>b</em><br>c</p></blockquote>", TIP],
  ["html", '<blockquote class="prompt-warning"><p>c</p></blockquote>', UNTITLED],
  ...[
    ["markdown-alert markdown-alert-tip", "markdown-alert-title"],
    ["theme-admonition theme-admonition-tip alert--success", "admonitionHeading_Gvgb"],
    ["admonition tip", "admonition-title"],
    ["tip custom-block", "custom-block-title"],
    ["starlight-aside starlight-aside--tip", "starlight-aside__title"],
    ['callout" data-callout="tip', "callout-title"],
  ].map(([box, title]) => [
    "html",
    `<div class="${box}"><div class="${title}">${ICON}<div>A <i>b</i></div></div><p>c</p></div>`,
    TIP,
  ]),
  [
    "html",
    '<pre data-language="js"><code><span class="line">a</span>\n<span class="line diff remove">b</span>\n<span class="line diff add">c</span></code></pre>',
    "```diff-js\n a\n-b\n+c\n```",
  ],
  [
    "html",
    '<div><ul role="tablist"><li>Java</li><li>Python</li></ul><div role="tabpanel"><pre class="language-java">a</pre></div><div role="tabpanel" hidden><pre class="language-py">b</pre></div></div>',
    TABS,
  ],
  [
    "html",
    '<div class="language-java"><span class="lang">java</span><pre>a</pre></div><div class="language-py highlighter-rouge"><div><pre class="highlight">b</pre></div></div>',
    TABS,
  ],
])("%s keeps %j, and reports no loss", async (flavour, source, note) => {
  const { markdown, warnings } = convert(source, flavour, references);
  expect([markdown.trimEnd(), warnings]).toEqual([note, []]);
  const page = await renderPage(markdown);
  expect([...differences(source, SYNTAX[flavour] ?? flavour, page)]).toEqual([]);
});

test.each([
  ["> [!tip] Title\n> a", "> [!tip]\n> a"],
  [":::tip[Title]\na\n:::", "> [!tip]\n> a"],
  ["a==1 && b==2", "a1 && b2"],
])("a real loss from %j is still reported", async (source, note) => {
  expect([...differences(source, "markdown", await renderPage(note))]).not.toEqual([]);
});

test("a page highlights what its HTML did, whatever signs stand around", async () => {
  const text = fc
    .array(fc.constantFrom("==", "=", " ", "a", "는", "(", '"', "!", "1", ":"), { maxLength: 4 })
    .map((parts) => parts.join(""));
  const part = fc.tuple(fc.constantFrom("span", "mark", "b"), text);
  const marked = (html) => [...html.matchAll(/<mark>(.*?)<\/mark>/g)].map(([, words]) => words);
  const plain = (html) => html.replace(/<[^<>]*>|\s/g, "");
  await fc.assert(
    fc.asyncProperty(fc.array(part, { maxLength: 5 }), async (parts) => {
      const html = `<p>${parts.map(([tag, words]) => `<${tag}>${words}</${tag}>`).join("")}</p>`;
      const page = await pageOf(html, "html");
      expect([plain(page), plain(marked(page).join(""))]).toEqual([
        plain(html),
        plain(marked(html).join("")),
      ]);
    }),
    { seed: 1, numRuns: 200 },
  );
});
