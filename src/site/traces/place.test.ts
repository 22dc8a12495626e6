import { readFileSync } from "node:fs";
import { createMarkdownProcessor } from "@astrojs/markdown-remark";
import { expect, test } from "vitest";
import { figureLine } from "../../figures/trace/figure-line.ts";
import { compileMdx } from "../markdown/mdx.fixture.ts";
import { markdownProcessor } from "../markdown/processor.ts";

const { options } = markdownProcessor({ root: "/site", base: "/", languages: ["en"] });
const processor = await createMarkdownProcessor({ ...options, syntaxHighlight: false });

const fence = (info, text) => `\`\`\`${info}\n${text}\n\`\`\`\n`;
const SUMS = `const a = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
// Running totals.
for (let i = 1; i < a.length; i++) {
  a[i] += a[i - 1];
}
console.log(a.join(" "));`;
const NOTE = [
  fence("js name=sums", SUMS),
  fence("input", "3 1 4"),
  fence("input name=ones", "1 1 1 1"),
].join("\n");

async function built(text) {
  const { code, metadata } = await processor.render(text);
  return { html: code, figures: metadata.frontmatter.pageText.figures };
}
const figureOf = async (line, note = NOTE) => (await built(`${note}\n${line}\n`)).figures[0];

test.each([
  ["<Trace />", "`a[2]`: 4 → 8."],
  ['<Trace code="sums" example="ones" lines="4" step="3" />', "`a[3]`: 1 → 4."],
  ['<Trace code=1 input="5\\n6" lines="2 - 999999" step="3"/>', "`a[1]`: 6 → 11."],
  ['<trace\n  lines="4"\n  step={2} caption="{a[i - 1] + 10 - i}">', "12"],
  ['<Trace lines="4" step="1" caption="no" caption-4="{i} &lt; {a[i]}" />', "1 < 4"],
])("%s is drawn at build", async (line, caption) => {
  const { frame } = await figureOf(line);
  expect(frame.caption.en ?? frame.caption).toBe(caption);
});

test.each([
  ['code="sum"', 'no program "sum". The nearest is "sums"'],
  ['example="one"', 'no example "one". The nearest is "ones"'],
  ['show="a, j"', 'no variable "j". The nearest is "a"'],
  ['caption="{aa[0]}"', 'no variable "aa". The nearest is "a"'],
  ['lines="2"', "never stops on line 2. The nearest that it does is 1."],
  ['lines="2, 3"', "never stops on line 2."],
  ['caption-40="x"', "never stops on line 40. The nearest that it does is 6."],
  ['lines="4" step="9"', "no step 9. The nearest is the last, 2."],
  ['caption="{a.length}"', "Braces take only"],
  ['looks="b 1: wall"', 'no variable "b"'],
  ['line="4"', 'no attribute "line". The nearest is "lines"'],
  ['views="a: rows"', 'no view "rows". The nearest is "row"'],
  ['looks="1: wal"', 'no look "wal". The nearest is "wall"'],
  ['looks="wall"', 'Write pairs, as in "board 1: wall'],
  ['step="x"', "Write a whole number"],
])("%s is refused, with the fix", async (attributes, message) => {
  const written = `<Trace ${attributes} />`;
  expect(await figureOf(written)).toEqual({ written, fault: expect.stringContaining(message) });
});

test.each([
  ["let x = 1;\nconsole.log(x.y.z);", "fails on its line 2: TypeError"],
  ["let x = 0;\nwhile (true) x++;", "a loop that never ends"],
])("a program that does not finish is refused", { timeout: 60_000 }, async (source, message) => {
  expect((await figureOf("<Trace />", fence("js run", source))).fault).toContain(message);
});

test("a tag after other text is refused, and not dropped", async () => {
  expect((await figureOf('See <Trace show="a" />')).fault).toContain("a line of its own");
});

test("the line needs no blank line around it, and stays text in code", async () => {
  const { html, figures } = await built(
    `Before\r\n<Trace />\r\nAfter \`<Trace />\`\r\n${NOTE}\n${fence("md", "<Trace />")}`,
  );
  expect(figures).toHaveLength(1);
  expect(html).toContain('<p>Before</p>\n<div data-trace="0"></div>\n<p>After <code');
  expect(html.match(/Trace/g)).toHaveLength(2);
});

test("a copied line gives back its input and step, in .md and in .mdx", async () => {
  const input = '1 "&amp;" \\n\n{2} />';
  const line = figureLine({ code: "sums", input, step: 2, settings: { views: { a: "table" } } });
  const echo = fence(
    "js name=sums",
    'const a = [require("fs").readFileSync(0, "utf8")];\nconsole.log(a);',
  );
  expect((await figureOf(line, echo)).data).toMatchObject({
    input,
    keyFrame: 1,
    settings: { views: { a: "table" } },
  });
  expect(await compileMdx(`${echo}\n${line}`)).toContain(`"input": ${JSON.stringify(input)}`);
});

test("a component of the author's with that name is left alone", async () => {
  const code = await compileMdx('import Trace from "./Trace.astro";\n\n<Trace x="1" />');
  expect(code).toContain("(Trace, {");
});

test.each([
  ["tutorial.md", "With room for 7, the best is 14."],
  ["tutorial.ko.md", "무게 7까지 담을 때 최댓값: 14"],
])("the post and the figure of %s are built", async (file, caption) => {
  const guide = readFileSync(new URL(`../../../docs/${file}`, import.meta.url), "utf8");
  const [, post] = /^````md\n([\s\S]*?)^````/m.exec(guide);
  const { frame } = await figureOf(/^<Trace .*/m.exec(guide)[0], post);
  expect(frame.caption).toBe(caption);
});
