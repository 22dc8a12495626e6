import { expect, test } from "vitest";
import { renderNote } from "../markdown/page.fixture.ts";
import { programsIn } from "../run/programs.ts";
import { fenceLines } from "./changes.ts";
import { fenceOptions } from "./options.ts";

const SIGNS = { added: "+", removed: "-", header: "@" };
const read = (info, text) =>
  fenceLines(text, fenceOptions(info, 1))
    .map(({ text, change, isMarked }) => `${change ? SIGNS[change] : isMarked ? "*" : "="}${text}`)
    .join("\n");

const CHANGED = "=def f():\n-    return 1\n+    return 2\n=f()";

test.each([
  ["a patch", " def f():\n-    return 1\n+    return 2\n f()"],
  ["a patch with a gap", "  def f():\n-     return 1\n+     return 2\n  f()"],
  ["before the line", "def f():\n-    return 1\n+    return 2\nf()"],
  ["before it with a space", "def f():\n-     return 1\n+     return 2\nf()"],
  ["over its first space", "def f():\n-   return 1\n+   return 2\nf()"],
])("the signs may stand as in %s", (_, text) => {
  expect(read("diff-python", text)).toBe(CHANGED);
});

test.each(["diff-py", "diff_Python3", "py-diff", "diff py", 'diff lang="py"', "py diff"])(
  "%s has signs",
  (info) => {
    expect(fenceOptions(info, 1).grammar).toMatch(/^py/);
    expect(read(info, "- a\n+ b")).toBe("-a\n+b");
  },
);

test.each([
  ["py", "def f():\n    return 1 # [!code --]\n    return 2  # [!code ++]\nf()", CHANGED],
  ["java", "a; // why [!code ++]\nb; /* [!code --] */", "+a; // why\n-b;"],
  ["java", "// [!code ++:2]\na;\nb;\nc; // [!code highlight]", "+a;\n+b;\n*c;"],
  ["html", "<a> <!-- [!code ++] -->", "+<a>"],
  ["java", 's = "// [!code ++]";\n--i;\n+x', '=s = "// [!code ++]";\n=--i;\n=+x'],
  ["md", "a // [!code ++]", "=a // [!code ++]"],
  [
    "diff-c",
    "--- a.c\n+++ b.c\n@@ -1 +1 @@\n-a;\n+b;",
    "@--- a.c\n@+++ b.c\n@@@ -1 +1 @@\n-a;\n+b;",
  ],
  ["diff-go", "if a {\n-\tb()\n+\tc()\n}", "=if a {\n-\tb()\n+\tc()\n=}"],
])("%s: %j", (info, text, lines) => {
  expect(read(info, text)).toBe(lines);
});

test("the code after the change is what runs", () => {
  const text = "-print(input())\n+print(input() * 2)";
  const [{ source, lines }] = programsIn([{ kind: "fence", info: "diff-python", text, place: 1 }]);
  expect([source, lines[0].number]).toEqual(["print(input() * 2)", 2]);
});

test("a page shows both versions, and search reads them without the notation", async () => {
  const { html, pageText } = await renderNote("```js\na // [!code --]\nb // [!code ++]\n```");
  expect(html).toContain('<del data-omitted="">a\n</del><ins>b</ins>');
  expect([pageText.fences[0].text.trim(), pageText.extras]).toEqual(["a\nb", ["changes"]]);
});

test("a plain diff keeps its signs, to be copied as a patch", async () => {
  const { html } = await renderNote("```diff\n--- a\n-b\n+c\n```");
  expect(html).toMatch(/is-header">.*is-removed">.*is-added">/s);
  expect(html.replace(/<[^>]*>/g, "")).toBe("diff--- a\n-b\n+c");
  expect(html).not.toContain("data-omitted");
});

test("a long fence does not fold a change away", async () => {
  const lines = Array.from({ length: 60 }, (_, at) => (at === 29 ? "+a" : " a"));
  const { html } = await renderNote(`\`\`\`diff-js\n${lines.join("\n")}\n\`\`\``);
  expect([html.match(/<ins>/g)?.length, html.match(/fence-rest/g)?.length]).toEqual([1, 28]);
});
