import sharp from "sharp";
import { expect, test } from "vitest";
import { importFixture } from "./source.fixture.ts";

const blog = (body, files = {}, header = "") =>
  importFixture({
    "_includes/tint.html": '<span style="color: {{ include.color }}">{{ include.text }}</span>\n',
    "_includes/logic.html": "{% if include.text %}{{ include.text }}{% endif %}",
    "_posts/2021-03-07-a.md": `---\ntitle: a\n${header}---\n${body}\n`,
    ...files,
  });

test("a blog's own includes show what they showed, with nothing to report", async () => {
  const site = blog(
    [
      'Use {% include tint.html color="red" text="**a \\"set\\" {1, 2}** for $&" %} here.',
      '{% include small.html src="/b.png" %}',
    ].join("\n\n"),
    {
      "_includes/small.html": `<img\n  src="{{ include.src }}"\n  width="{{ include.width | default: '40' }}" />`,
      "b.png": await sharp({ create: { width: 4, height: 4, channels: 3, background: "red" } })
        .png()
        .toBuffer(),
    },
  );
  expect(await site.run()).not.toMatch(/Warnings|differ|no note shows/);
  const shown = site.text("a/en.md").replaceAll("\\", "");
  expect(shown).toContain('Use **a "set" {1, 2}** for $& here.');
  expect(shown).toMatch(/!\[\|40\]\(\.\/b-\w+\.png\)/);
});

test.each([
  '`{% include tint.html text="x" %}`',
  '```\n{% include tint.html text="x" %}\n```',
  '{% raw %}{% include tint.html text="x" %}{% endraw %}',
  '{% include logic.html text="x" %}',
  '{% include gone.html text="x" %}',
  "{% include tint.html text=page.title %}",
  "{% include ../_includes/tint.html %}",
])("%j stays as typed", async (body) => {
  const site = blog(body);
  await site.run();
  expect(site.text("a/en.md")).toContain("% include ");
});

test("a difference inside a long tag is quoted up to where the texts part", async () => {
  const site = blog('{% include logic.html color="a colour with a long name" text="**x**" %}');
  expect(await site.run()).toMatch(/line 4 has ".*"\*\*x\*\*" %}", but the page shows ".*"x" %}/);
});

test.each([
  ["[BOJ/Java/]", ["BOJ", "Java"]],
  ["[CI/CD]", ["CI/CD"]],
])("the categories %s are %j", async (written, category) => {
  const site = blog("Text.", {}, `categories: ${written}\n`);
  await site.run();
  expect(site.facts("a/en.md").category).toEqual(category);
});

test("a document of the repository beside _posts is no post", async () => {
  const site = blog("Text.", { "SECURITY.md": "Write to us.", "notes/DFS.md": "Go deep." });
  await site.run();
  expect(site.list()).toEqual(["a", "dfs"]);
});
