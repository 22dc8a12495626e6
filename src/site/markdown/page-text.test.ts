import { createMarkdownProcessor } from "@astrojs/markdown-remark";
import { describe, expect, test } from "vitest";
import { markdownProcessor } from "./processor.ts";

const site = markdownProcessor({ root: "/site", base: "/", languages: ["en", "ko"] });
const markdown = await createMarkdownProcessor({ ...site.options, syntaxHighlight: false });
const mdx = await site.createMdxRenderer({ syntaxHighlight: false }, { optimize: true });

const pageText = {
  async md(source) {
    const fileURL = new URL("file:///site/content/notes/a/en.md");
    return (await markdown.render(source, { fileURL })).metadata.frontmatter.pageText;
  },
  async mdx(source) {
    const frontmatter = {};
    await mdx.process(source, "/site/content/notes/a/en.mdx", frontmatter);
    return frontmatter.pageText;
  },
};

describe.each(Object.entries(pageText))(".%s", (_, read) => {
  test.each([
    ["**복사(copy)**를", "복사(copy)를"],
    ["1~10, 20~30", "1~10, 20~30"],
    ["~~old~~ new, a ~~ b", "old new, a ~~ b"],
    ["`2**n` and 2 ** 10 and \\*\\*kwargs", "2**n and 2 ** 10 and **kwargs"],
    ["`$a$` costs \\$1 or \\$2", "$a$ costs $1 or $2"],
    ["$N \\le 10^5$번", "N ≤ 10^5번"],
    ["$3! = 6$", "3! = 6"],
    ["$O(N \\log N)$", "O(N log N)"],
    ["$a_i * b_i * 2^{n+1}$", "a_i∗b_i∗2^(n+1)"],
    ["$\\frac{a+b}{2}$, $\\sqrt{N}$, $\\binom{n}{k}$", "(a+b)/2, √N, (…)"],
    ["<kbd>Ctrl</kbd>키<br />다음 &copy;", "Ctrl키 다음 ©"],
    ["[a link](https://example.org/b) ![alt](/a.png)", "a link"],
  ])("%j reads as %j in search and in the excerpt", async (source, text) => {
    expect(await read(source)).toMatchObject({ excerpt: text, sections: [{ text }] });
  });

  test("sections carry the page's ids, with footnotes where the page puts them", async () => {
    const source = [
      "[^x]: Aside.\n\n    ### Inner",
      "## `a<b` 비교",
      "One[^x].",
      "```py\n# no heading\n```",
      "$$\nx\n$$",
      "## `a<b` 비교",
      "| a | b |\n|---|---|\n| c | d |",
    ].join("\n\n");
    expect((await read(source)).sections).toEqual([
      { id: "", heading: "", text: "" },
      { id: "ab-비교", heading: "a<b 비교", text: "One. x" },
      { id: "ab-비교-1", heading: "a<b 비교", text: "a b c d" },
      { id: "footnote-label", heading: "Footnotes", text: "Aside." },
      { id: "inner", heading: "Inner", text: "" },
    ]);
  });

  test("a code block is kept with the section that it lies in", async () => {
    const { fences } = await read("```\na\n```\n\n## Code\n\n- b\n\n  ```py\n  c < 1\n  ```");
    expect(fences).toEqual([
      { section: "", text: "a\n" },
      { section: "code", text: "c < 1\n" },
    ]);
  });

  test("the excerpt is the first paragraph with text, cut between words", async () => {
    const before = "# Title\n\n![](/a.png)\n\n$$\nx\n$$\n\n| a |\n|---|\n\n> Quote\n\n";
    const { excerpt } = await read(before + "seventy ".repeat(30));
    expect(excerpt).toBe(`${"seventy ".repeat(20).trim()}…`);
  });

  test("the excerpt gives away nothing that is folded", async () => {
    const folded = "<details>\n<summary>Answer</summary>\n\n42\n\n</details>\n\n> [!tip]-\n> 43";
    expect((await read(`${folded}\n\nText`)).excerpt).toBe("Text");
  });

  test("reading time counts prose and code, but no markup", async () => {
    const links = '[a](https://a.org/b/c) <img src="/x.png" alt="y z" /> '.repeat(400);
    expect((await read(links)).minutes).toBe(2);
    expect((await read(`${links}\n\n\`\`\`\n${"x ".repeat(200)}\n\`\`\``)).minutes).toBe(3);
  });
});

test("components give the text that they show", async () => {
  const source = [
    'import X from "./x.ts"',
    '<Var>start</Var>로 <Value name="n" />번 {/* aside */}',
    '<Question ask="Why `i`?">\n\n[Because](https://example.org).\n\n</Question>',
  ].join("\n\n");
  expect(await pageText.mdx(source)).toMatchObject({
    excerpt: "start로 …번",
    sections: [{ text: "start로 …번 Why i? Because." }],
    namesSolver: false,
  });
  expect((await pageText.mdx('<Figure solver="a" name="b" />')).namesSolver).toBe(true);
});

test("components that show a listing are kept with their sections", async () => {
  const source =
    '<Figure name="a" />\n\n## B\n\n<Listing regions="c d" solver="e" />\n\n<Program />';
  expect((await pageText.mdx(source)).placed).toEqual([
    { section: "", component: "Figure", name: "a" },
    { section: "b", component: "Listing", name: "c d", solver: "e" },
    { section: "b", component: "Program", name: "" },
  ]);
});

test("HTML in a .md file gives the text that it shows", async () => {
  const source = "Top\n===\n<p class=x>1 &lt; 2</p><!-- c --><style>p{}</style><pre>x</pre>";
  expect((await pageText.md(source)).sections[1]).toEqual({
    id: "top",
    heading: "Top",
    text: "1 < 2",
  });
});

test.each([
  ["md", "- a\n\n  ```\n  ```", true],
  ["md", "Text\n\n    int a;", true],
  ["md", "Call `solve`.", false],
  ["mdx", '<Question ask="Why?">\n\n```py\na\n```\n\n</Question>', true],
  ["mdx", 'import Part from "./part.md";\n\n<Part />', true],
  ["mdx", '`a`\n\n<Figure name="a" />', false],
])("in .%s, whether %j may hold a fence is %s", async (type, source, expected) => {
  expect((await pageText[type](source)).mayHoldFences).toBe(expected);
});
