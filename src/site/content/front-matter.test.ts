import { expect, test } from "vitest";
import { coverBeside } from "./cover-file.ts";
import { sortFiles } from "./file-names.ts";
import { readFrontMatter } from "./front-matter.ts";

const read = (lines) => readFrontMatter(`---\n${lines}\n---\nText`, "a/en.md");

test.each([
  ["date: 2021. 3. 7.", { date: new Date("2021-03-07") }],
  ["updated: 2021-03-07T01:00:00+09:00", { updated: new Date("2021-03-07") }],
  ["number: 1000번", { number: 1000 }],
  ["tags: C#, c#, 구현", { tags: ["C#", "구현"] }],
  ["tags:\n  - 2048", { tags: ["2048"] }],
  ["tags: 2048", { tags: ["2048"] }],
  ["date: 2020년 2월 29일", { date: new Date("2020-02-29") }],
  ["link: https://a.org/1#b", { link: "https://a.org/1#b" }],
  ["category: 알고리즘 / 그래프", { category: ["알고리즘", "그래프"] }],
  ["category: [CI/CD, 2024]", { category: ["CI/CD", "2024"] }],
  ["category: []", { category: undefined }],
  ["series: [Graphs]\nseriesOrder: 2", { series: "Graphs", seriesOrder: 2 }],
  ["cover: my cover.PNG", { cover: "my cover.PNG" }],
  ["cover: https://a.org/image?id=1", { cover: "https://a.org/image?id=1" }],
  ["draft: Yes", { draft: true }],
])("%s is read", (line, data) => {
  expect(read(`title: 1.10\n${line}`)).toMatchObject({ title: "1.10", ...data });
});

test("a BOM and CRLF change nothing", () => {
  const clean = "---\ntitle: A\ntags: [b]\n---\n";
  expect(readFrontMatter(`\uFEFF${clean.replaceAll("\n", "\r\n")}`, "")).toEqual(
    read("title: A\ntags: [b]"),
  );
});

test.each([
  ["date: 2021-02-30", "a/en.md: date cannot be 2021-02-30. Write a real day"],
  ["date: 03/07/2021", "year first"],
  ["link: a.org", "link cannot be a.org. Write a web address in full"],
  ["tags: [a, [b]]", "tags cannot be [a, [b]]. Write a list"],
  ["number: 0", "number cannot be 0. Write a whole number from 1"],
  ["series: [a, b]", "Write the name of one series"],
  ["cover: javascript:a.png", "cover cannot be javascript:a.png. Name a PNG"],
  ["thumbnail: a.png", 'Did you mean "cover"?'],
  ["draft: maybe", "Write draft: true or draft: false."],
  ["pubDate: 2021-03-07", 'Did you mean "date"?'],
  ["description: a: b", "a/en.md:3: description is not valid YAML"],
  ["description: Problem #1", "Put the value in quotes."],
])("%s is refused", (line, message) => {
  expect(() => read(`title: A\n${line}`)).toThrow(message);
});

test("a cover is looked for beside its note, unless it is an address", () => {
  const note = `${import.meta.dirname}/../../../public/en.md`;
  expect(coverBeside("favicon%2Esvg", note, "a/en.md")).toBe("./favicon.svg");
  expect(coverBeside("/gone.png", note, "a/en.md")).toBeUndefined();
  expect(() => coverBeside("gone.png", note, "a/en.md")).toThrow("a/en.md: cover is gone.png, but");
});

test.each(["c#", "why?", "100%"])("the folder %s may hold text but no image", (folder) => {
  expect(sortFiles([`${folder}/en.md`]).faults).toEqual([]);
  expect(sortFiles([`${folder}/a.png`]).faults).toEqual([expect.stringContaining("Rename")]);
});

test("a text file that would be lost is reported", () => {
  const { notes, faults } = sortFiles(["a/en.md", "a/en.mdx", "a/_x.md", "a/b.png", "loose.md"]);
  expect(notes).toContain("a/en.md");
  expect(faults).toEqual([
    expect.stringContaining("Keep one of the two"),
    expect.stringContaining("Move it to content/notes/loose/"),
  ]);
});
