import { expect, test } from "vitest";
import { compileMdx } from "../markdown/mdx.fixture.ts";
import { renderNote } from "../markdown/page.fixture.ts";

const fences = (infos) => infos.map((info) => `\`\`\`${info}\na\n\`\`\``).join("\n\n");
const groupsIn = (html) =>
  [...html.matchAll(/role="tablist".*?<\/div>/g)].map(([list]) =>
    [...list.matchAll(/>([^<>]+)<\/button>/g)].map(([, label]) => label).join(),
  );

test.each([
  [["java", "Python3", "golang"], ["Java,Python,Go"]],
  [["java:Main.java", "kt", "input", "output"], ["Main.java,Kotlin"]],
  [
    ["java", "py", "java", "py"],
    ["Java,Python", "Java,Python"],
  ],
  [["py", "python"], []],
  [["java", "java", "py"], []],
  [["java", "py notab"], []],
  [["java", "py output"], []],
  ...["", "text", "input", "sh", "console", "sql", "json", "html", "diff"].map((other) => [
    ["java", other, "py"],
    [],
  ]),
])("%j", async (infos, groups) => {
  expect(groupsIn((await renderNote(fences(infos))).html)).toEqual(groups);
});

test("VitePress's group gives tabs with its titles, and no more", async () => {
  const { html } = await renderNote(`::: code-group\n${fences(["js [a.js]", "py [b]"])}\n:::`);
  expect(groupsIn(html)).toEqual(["a.js,b"]);
  expect(html).toMatch(/^<div class="fence-tabs">.*<\/div>$/s);
});

test("prose between two fences keeps them apart", async () => {
  const { pageText } = await renderNote(`${fences(["java"])}\nor\n${fences(["py"])}`);
  expect(pageText.extras).toEqual([]);
});

test("tabs open in the site's language if they have it, and search reads them all", async () => {
  const body = `${fences(["java", "py"])}\n\n:::tip\n${fences(["js", "go"])}\n:::`;
  const { html, pageText } = await renderNote(body, { codeLanguage: "python" });
  const selected = [...html.matchAll(/value="(\w+)"[^>]*aria-selected="true"/g)];
  expect(selected.map(([, value]) => value)).toEqual(["py", "js"]);
  expect(html.match(/data-away/g)).toHaveLength(2);
  expect([pageText.fences.length, pageText.extras]).toEqual([4, ["callouts", "tabs"]]);
});

test("MDX has tabs, inside a component too", async () => {
  const code = await compileMdx(`<Question ask="a">\n\n${fences(["java", "py"])}\n\n</Question>`);
  expect(code).toMatch(/fence-tabs.*tablist.*tabpanel.*tabpanel/s);
});
