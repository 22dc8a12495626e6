import sharp from "sharp";
import { expect, test } from "vitest";
import { importFixture } from "./source.fixture.ts";
import { convert } from "./text/convert.ts";
import { pageOf, references } from "./text/page.fixture.ts";

const picture = () =>
  sharp({ create: { width: 4, height: 4, channels: 3, background: "red" } })
    .png()
    .toBuffer();
const DIAGRAM = "graph TD\n  A[*a* _b_<br>c] --> B";

test.each([
  ["jekyll", '![a](a.png){: .shadow }{: w="700" h="400" }', "![a|700](/a.png)"],
  ["jekyll", '![a](a.png){: width="972" height="589" .w-50 .left}', "![a|50%](/a.png)"],
  ["markdown", "![a](a.png =300x)", "![a|300](/a.png)"],
  ["markdown", '![a](a.png "a")', "![a](/a.png)"],
  ["obsidian", "![[gone.png|300]]", "[gone.png]"],
  ["markdown", "![300](a.png)", "![300](/a.png)"],
  [
    "obsidian",
    "![300](a.png) ![[a.png|b|40x30]] ![c|40](a.png)",
    "![|300](/a.png) ![b|40x30](/a.png) ![c|40](/a.png)",
  ],
  [
    "html",
    '<p><img src="a.png" width="900" style="max-width: 9px; width: 480.5px"></p>',
    "![|480](/a.png)",
  ],
  [
    "html",
    '<p><img src="a.png" height="30"><img src="gone.png" width="30"></p>',
    "![|x30](/a.png)[gone.png]",
  ],
  ["markdown", `<div class="mermaid">\n${DIAGRAM}\n</div>`, `\`\`\`mermaid\n${DIAGRAM}\n\`\`\``],
  [
    "markdown",
    `a\n\n{{< mermaid >}}\n${DIAGRAM}\n{{< /mermaid >}}`,
    `a\n\n\`\`\`mermaid\n${DIAGRAM}\n\`\`\``,
  ],
  [
    "html",
    '<div class="mermaid">graph TD<br>A --&gt; B</div>',
    "```mermaid\ngraph TD\nA --> B\n```",
  ],
  ["markdown", '`{{< figure src="a.png" >}}`', '`{{< figure src="a.png" >}}`'],
])("%s: %j", (flavour, body, markdown) => {
  expect(convert(body, flavour, references).markdown.trim()).toBe(markdown);
});

test.each([
  ["jekyll", '![a](a.png){: width="300" }\n_벽 세우기_'],
  ["jekyll", '{% include figure image_path="a.png" width=300 caption="벽 세우기" %}'],
  ["markdown", '{{< figure src="a.png" caption="벽 세우기" width="300" >}}'],
  ["markdown", '![a|300](a.png "벽 세우기")'],
  ["notion", "![벽 세우기](a.png)\n\n벽 세우기"],
  [
    "html",
    '<p><figure class="imageblock"><span>\n<img src="a.png" width="300"></span>\n<figcaption>벽 세우기</figcaption>\n</figure></p>',
  ],
])("the caption and size of %s's %j reach the page", async (flavour, body) => {
  const page = await pageOf(body, flavour);
  expect(page).toMatch(/^<figure>.*<figcaption>벽 세우기<\/figcaption><\/figure>$/);
  expect(page.includes("width:300px")).toBe(body.includes("300"));
});

test("a size survives in a table's cell", async () => {
  const table = '<table><tr><td><img src="a.png" width="40"></td><td>b</td></tr></table>';
  expect(await pageOf(table, "html")).toMatch(/<td><img[^>]*width:40px"><\/td>\s*<td>b</);
});

test("each engine's category, series and cover become the note's", async () => {
  const site = importFixture({
    "assets/c.png": await picture(),
    "blog/_posts/2021-03-07-chirpy.md": `---\ncategories: [PS, Graphs]\nimage:\n  path: /assets/c.png\n  alt: A maze\n---\n\`\`\`mermaid\n${DIAGRAM}\n\`\`\``,
    "velog.md":
      "---\ntitle: velog\nseries: Graphs\nthumbnail: https://cdn.example/a b.png\n---\nText",
    "hugo/index.md": `+++\ntitle = "hugo"\ncategories = ["PS", "Notes"]\nseries = ["Graphs"]\nseries_order = 2\nimages = ["../assets/c.png"]\n+++\n{{< figure src="../assets/c.png" title="A" caption="b c" >}}\n\n{{< mermaid >}}\n${DIAGRAM}\n{{< /mermaid >}}`,
    "1/1.html":
      '<!DOCTYPE html><meta property="og:image" content="https://cdn.example/t.png"><title>tistory</title><body><p class="category">PS/Graphs</p><div class="contents_style"><p>Text</p></div>',
    "lost.md": "---\ntitle: lost\ncover: gone.png\n---\nText",
  });
  const report = await site.run();
  const cover = (note) => `./${site.list(note).find((name) => name.endsWith(".png"))}`;
  expect(site.facts("chirpy/en.md")).toMatchObject({
    category: ["PS", "Graphs"],
    tags: [],
    cover: cover("chirpy"),
    coverAlt: "A maze",
  });
  expect(site.text("chirpy/en.md")).not.toContain("# image");
  expect(site.facts("velog/en.md")).toMatchObject({
    series: "Graphs",
    cover: "https://cdn.example/a%20b.png",
  });
  expect(site.facts("hugo/en.md")).toMatchObject({
    category: ["PS"],
    tags: ["Notes"],
    series: "Graphs",
    seriesOrder: 2,
    cover: cover("hugo"),
  });
  expect(site.facts("tistory/en.md")).toMatchObject({
    category: ["PS", "Graphs"],
    cover: "https://cdn.example/t.png",
  });
  expect(site.text("lost/en.md")).toContain("# cover: gone.png\n");
  expect(report).toContain('The image "gone.png" was not found');
  expect(report).not.toContain("but the page shows");
});

test("an animation of more pixels than the build converts is kept as it is", async () => {
  // A screen of 2000 by 2000, and 100 frames that each paint one pixel of it.
  const hex = (text) => Buffer.from(text, "hex");
  const frame = hex("21f904000a0000002c0000000001000100000202440100");
  const screen = hex("474946383961d007d007800000000000ffffff");
  const gif = Buffer.concat([screen, ...Array(100).fill(frame), hex("3b")]);
  await expect(sharp(gif, { pages: -1 }).metadata()).rejects.toThrow("pixel limit");
  const site = importFixture({ "a.md": "![](run.gif)", "run.gif": gif });
  expect(await site.run()).not.toContain("Warnings");
  expect(site.text("a/en.md")).toMatch(/\(\.\/run-\w+\.gif\)/);
});
