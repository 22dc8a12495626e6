import { expect, test } from "vitest";
import { renderNote } from "../markdown/page.fixture.ts";
import { feedContent } from "./feed-content.ts";

const PAGE = "https://example.org/my/notes/a/";
const fence = (info, code) => `\`\`\`${info}\n${code}\n\`\`\``;
const inFeed = (html) =>
  feedContent(
    `<header>Menu</header><div class="prose" lang="en">${html}</div></article>`,
    PAGE,
  ).replace(/>\n+</g, "><");

test.each([
  ["## A\n\n==b== [c](#a)", `<h2>A</h2><p><mark>b</mark> <a href="${PAGE}#a">c</a></p>`],
  ["> [!tip]- T\n> a", "<blockquote><p><strong>T</strong></p><p>a</p></blockquote>"],
  [
    '<iframe src="/a.html" title="T"></iframe>',
    `<p><a href="${PAGE}">Try it on the page: T</a></p>`,
  ],
  ["- [x] a", "<ul><li>☑ a</li></ul>"],
  ["$x^2$", "<p><math><msup><mi>x</mi><mn>2</mn></msup></math></p>"],
  [
    "$\\binom nk \\quad \\overline a$",
    '<p><math><mrow><mrow><mo>(</mo><mfrac linethickness="0px"><mi>n</mi><mi>k</mi></mfrac><mo>)</mo></mrow><mspace width="1em"></mspace><menclose notation="top"><mi>a</mi></menclose></mrow></math></p>',
  ],
  [fence("text fold", "<b>\n&"), "<pre><code>&#x3C;b>\n&#x26;</code></pre>"],
  [
    `${fence("diff-java [A.java]", "-a;\n+b;\nc;")}\n${fence("py", "d")}`,
    "<p><strong>A.java</strong></p><pre><code>-a;\n+b;\n c;</code></pre><p><strong>py</strong></p><pre><code>d</code></pre>",
  ],
  [
    '![a|90](https://example.org/a.png "b")',
    '<figure><img src="https://example.org/a.png" alt="a" width="90"><figcaption>b</figcaption></figure>',
  ],
  [
    fence("mermaid", "graph LR\n  시작 --> B"),
    `<figure><p><a href="${PAGE}#Diagram-1">A diagram: 시작, B</a></p></figure>`,
  ],
  [
    '<p onclick="a()">b<script>c()</script> <a href="javascript:d()">e</a></p>',
    "<p>b <a>e</a></p>",
  ],
])(
  "%j",
  async (body, html) => {
    expect(inFeed((await renderNote(body)).html)).toBe(html);
  },
  60_000,
);

test("a live figure is a link to its place, and the judge is left out", () => {
  const figure = '<div class="island"><b id="figure-a-title">Walls</b><button>Next</button></div>';
  expect(inFeed(`${figure}<section data-no-print><h2>Judge</h2></section>`)).toBe(
    `<p><a href="${PAGE}#figure-a">Try it on the page: Walls</a></p>`,
  );
});
