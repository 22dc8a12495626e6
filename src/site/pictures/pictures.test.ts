import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { createMarkdownProcessor } from "@astrojs/markdown-remark";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { markdownProcessor } from "../markdown/processor.ts";

const folder = mkdtempSync(join(tmpdir(), "puri-pictures-"));
writeFileSync(join(folder, "a.svg"), "<svg/>");
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => vi.restoreAllMocks());

const site = markdownProcessor({ root: "/site", base: "/base/", languages: ["en", "ko"] });
const md = await createMarkdownProcessor({ ...site.options, syntaxHighlight: false });
const mdx = await site.createMdxRenderer(
  { syntaxHighlight: false },
  { optimize: true, srcDir: new URL("file:///site/src/"), sourcemap: false },
);

/** As Astro does, it gives the plugins the body without the four lines before it. */
async function render(body) {
  const path = join(folder, "en.md");
  writeFileSync(path, `---\ntitle: a\n---\n\n${body}\n`);
  const { code, metadata } = await md.render(body, { fileURL: pathToFileURL(path) });
  return { html: code, images: metadata.localImagePaths, text: metadata.frontmatter.pageText };
}
const compile = async (body) => (await mdx.process(body, join(folder, "en.mdx"), {})).code;
const fence = (text, info = "") => `\`\`\`mermaid${info}\n${text}\n\`\`\``;

describe("images", () => {
  test.each([
    ["![a|40](/a.png)", '<p><img src="/base/a.png" alt="a" style="width:40px"></p>'],
    ["![|40x30](/a.png)", 'alt="" style="width:40px;aspect-ratio:40/30"'],
    ["![a|x30](/a.png)", 'style="width:auto;height:30px"'],
    ["![a|50%](/a.png)", /<button[^>]*style="width:50%"><img[^>]*style="width:100%"/],
    ["![40](/a.png) ![P(a|b)](/a.png)", /alt="40">.*alt="P\(a\|b\)">/],
    ["| a |\n|-|\n| ![b\\|40](/a.png) |", 'alt="b" style="width:40px"'],
    ['![a](/a.png "b <i>")', /^<figure>.*<figcaption>b &#x3C;i><\/figcaption><\/figure>$/],
    ["![a](/a.png)\n_b `c`_", "<figcaption>b <code>c</code></figcaption>"],
    ["[![a](/a.png)](/b/)\\\n*c*", /^<figure><a [^>]*><img[^>]*><\/a><figcaption>c</],
    ["x\n![a](/a.png)\n*b*\ny", /^<p>x\s<\/p><figure>.*<figcaption>b<.*<\/figure><p>\sy<\/p>$/],
    ["x  \n![a](/a.png)  \n*b*  \n![a](/a.png)\n*c*", /^<p>x<\/p>(<figure>.*?<\/figure>){2}$/],
    ["1. x\n   ![a](/a.png)\n   *b*\n2. y", /<li>x\s<figure>.*<figcaption>b<.*<\/figure><\/li>/],
    ["![a](/a.png)\n*b* is a word", /^(?!.*<figure)/s],
    ["x ![a](/a.png)\n*b*", /^(?!.*<figure)/s],
    ["![a|40px](/a.png)", 'alt="a" style="width:40px"'],
    ["![a](/a.png)_b_", "<figcaption>b</figcaption>"],
    ['<img src="/a.png" width="972" height="589">', "width:972px;aspect-ratio:auto 972/589"],
    ["![a|400x300](/a.png)", /<button[^>]*><img[^>]*width:400px;aspect-ratio:400\/300/],
    ["![a](/a.png) *b*", /^<p>.*<em>b<\/em><\/p>$/],
    ['b ![a](/a.png "c")', /^<p>b .*title="c"/],
    ['<a href="/b/">\n\n<img src="/a.png">\n\n</a>', /^(?!.*<button)/s],
    ['<a href="/b/">![a](/a.png)</a> ![b](/a.png)', /<a [^>]*><img[^>]*><\/a> <span class="zoom">/],
    ['<!-- <img src="a.svg"> -->', '<!-- <img src="a.svg"> -->'],
    ["![[gone.png|40]] `![[a.svg]]`", '![[gone.png|40]] <code class="whole">![[a.svg]]<'],
  ])("%j", async (body, expected) => {
    expect((await render(body)).html).toMatch(expected);
  });

  test.each([
    '<img src="./a.svg" width="40">',
    '<p align="center"><img src="a.svg" width="40px"></p>',
    'a <img width="40" src="a.svg"> b <img width="40" src="a.svg" />',
    '> [!tip] ==a==\n> ==b== <img src="a.svg" width="40">',
    "![[a.svg|40]]",
  ])("%j publishes the file beside the note at that size, in .md and .mdx", async (body) => {
    const { html, images } = await render(body);
    expect(images).toEqual(["./a.svg"]);
    expect(html).toMatch(/__ASTRO_IMAGE_=.*width:40px/);
    expect(await compile(body)).toMatch(/import \w+ from "\.\/a\.svg".*width:40px/s);
  });

  test("each zoom opens its own image, and only a note with a picture asks for the styles", async () => {
    const { html, text } = await render("![a](/a.png)\n\n![](/b.png)");
    expect(html).toMatch(
      /popovertarget="Zoom-2" aria-label="Enlarge the image".*id="Zoom-2".*b\.png/,
    );
    expect(text.extras).toEqual(["pictures"]);
    expect((await render("`![a](/a.png)`")).text.extras).toEqual([]);
  });
});

describe("diagrams", () => {
  const widthOf = async (label) =>
    Number(/--width:(\d+)/.exec((await render(fence(`graph TD\nA[${label}]`))).html)[1]);

  test("labels are text that search finds, in colours for both themes", async () => {
    const body = fence(
      'graph TD;\n  시작-->B["List<Integer> & 큐"]\n  style B fill:#ff0',
      ' title="흐름"',
    );
    const { html, text } = await render(body);
    expect(html).toMatch(/<text[^>]*>시작<\/text>/);
    expect(html).toContain("List&#x3C;Integer>");
    expect(html).toContain('fill="var(--wash)" stroke="var(--accent)"');
    // On the author's yellow, the ink stays dark at night.
    expect(html).toContain('fill="light-dark(#1f2240,#000000)"');
    expect(html).not.toMatch(/<style|<script|foreignObject|url\(|<pre/);
    expect(text.sections[0].text).toBe("시작 List<Integer> & 큐 흐름");
    expect(text).toMatchObject({ fences: [], excerpt: "", extras: ["pictures"] });
    expect(await compile(body)).toMatch(/<svg.*viewBox.*>시작<\/text>/s);
  });

  test("a syllable of Hangul is as wide as the type is high, composed or not", async () => {
    const width = await widthOf("가나다라마바");
    expect(width - (await widthOf("가나다라"))).toBe(2 * 14);
    expect(await widthOf("가나다라마바".normalize("NFD"))).toBe(width);
  });

  test("the same diagram twice shares no id, and has no caption unless it has a title", async () => {
    const { html } = await render(
      `# Diagram 1\n\n${`${fence("graph TD\naccTitle: a\nA-->B")}\n\n`.repeat(2)}`,
    );
    const ids = html.match(/ id="[^"]*"/g);
    expect(new Set(ids).size).toBe(5);
    expect(ids).toHaveLength(5);
    expect(html).not.toContain("figcaption");
  });

  test("a diagram's own theme and style sheet give way to the site's", async () => {
    const plain = await render(fence("graph TD\nA-->B"));
    const init = "%%{init: {'theme': 'forest', 'themeCSS': 'a{color:red}'}}%%";
    expect((await render(fence(`${init}\ngraph TD\nA-->B`))).html).toBe(plain.html);
  });

  test("a Gantt chart does not mark the day of the build", async () => {
    const chart = fence("gantt\ndateFormat YYYY-MM-DD\na :2000-01-01, 2200-01-01");
    const before = await render(chart);
    vi.spyOn(Date, "now").mockReturnValue(Date.UTC(2150, 0));
    expect((await render(chart)).html).toBe(before.html);
  });

  test.each([
    [
      "graph TD\nA-->B\nB --> [x",
      /en\.md:10: the diagram cannot be drawn.*Expected a node id/,
      "<pre",
    ],
    ["no such kind", /en\.md:8: the diagram cannot be drawn/, "<pre"],
    ['graph TD\nA["$$x^2$$"]', /en\.md:\d+: the diagram may not show.*Math/, "<svg"],
    ['graph TD\nA\nB@{ img: "a.png" }', /en\.md:10: .*image is not drawn/, "<svg"],
    [
      'graph TD\nA\nclick A "../gone"',
      /en\.md:10: .*link to \.\.\/gone is left out/,
      /^(?!.*href).*<svg/s,
    ],
  ])("%j gives its line and the cause, and the note still builds", async (text, warning, shown) => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    expect((await render(`a\n\n${fence(text)}`)).html).toMatch(shown);
    expect(warn.mock.calls).toEqual([[expect.stringMatching(warning)]]);
  });
});
