import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { refuseClashes } from "../src/cli/new/clashes.ts";
import { newFiles } from "../src/cli/new/fill.ts";
import { readRequest } from "../src/cli/new/request.ts";
import { readFrontMatter } from "../src/site/content/front-matter.ts";
import { pathsUnder } from "../src/site/files.ts";
import { installEngine, nodeIn, puriIn } from "./support/scratch-site.ts";

const project = join(import.meta.dirname, "..");
const site = mkdtempSync(join(tmpdir(), "puri-new-"));
const TITLE = `"A": {b} <c> $& $\u007bd} \\ it's # --- 한글`;
const read = (path) => readFileSync(join(site, path), "utf8");
const node = (...args) => nodeIn(site, ...args);
const puri = (...args) => puriIn(site, ...args);
const authors = () => ["content/notes", "solvers"].flatMap((place) => pathsUnder(site, place));

beforeAll(async () => {
  const init = [join(project, "src/cli/main.ts"), "init", site, "--empty", "--lang", "ko"];
  execFileSync(process.execPath, init);
  await installEngine(site);
  const made = puri("new", "연속-Run".normalize("NFD"), "--title", TITLE, "--number", "1000");
  expect(made).toMatchObject({ status: 0, stdout: expect.stringContaining("/notes/연속-Run/") });
});
afterAll(() => rmSync(site, { recursive: true }));

test("a Korean site with no solvers gets Korean alone, and the title stays text", () => {
  expect(pathsUnder(site, "content/notes/연속-Run")).toEqual(["content/notes/연속-Run/ko.mdx"]);
  expect(readFrontMatter(read("content/notes/연속-Run/ko.mdx"), "")).toMatchObject({
    title: TITLE,
    number: 1000,
  });
  const code = 'import p from "./solvers/연속-Run/problem.ts"; console.log(p.number, p.title)';
  expect(node("-e", code).stdout).toBe(`1000 ${TITLE}\n`);
  expect(pathsUnder(site, "solvers").map(read).join("")).not.toMatch(/\ben:/);
});

test("the new solver passes the checks", () => {
  const { status, stdout, stderr } = puri("check", "1000");
  expect(status, stdout + stderr).toBe(0);
});

test("the judge names the new solver's mistake", () => {
  const wrong = `const days = require("fs").readFileSync(0, "utf8").split("\\n")[1].replaceAll(" ", "");
console.log(Math.max(0, ...days.split("0").slice(0, -1).map((run) => run.length)));`;
  writeFileSync(join(site, "wrong.cjs"), wrong);
  const report = JSON.parse(puri("judge", "1000", "wrong.cjs", "--json", "--seed", "1").stdout);
  expect(JSON.stringify(report.mistake)).toContain("last-streak-lost");
});

function expectFormatted(folder) {
  const { vcs: _, ...config } = JSON.parse(readFileSync(join(project, "biome.json"), "utf8"));
  writeFileSync(join(folder, "biome.json"), JSON.stringify(config));
  const biome = join(project, "node_modules/@biomejs/biome/bin/biome");
  const args = [biome, "check", "--error-on-warnings", "solvers"];
  const { status, stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
  expect(status, stderr).toBe(0);
}

const MAX_JS = `const [[count], heights] = require("fs").readFileSync(0, "utf8").trim().split("\\n")
  .map((line) => line.split(" ").map(Number));
console.log(Math.max(...heights.slice(0, count)));`;

test("a program and its samples make a note that checks, solves and judges", () => {
  writeFileSync(join(site, "max.js"), MAX_JS);
  writeFileSync(join(site, "first.cjs"), MAX_JS.replace("0, count", "0, 2"));
  writeFileSync(join(site, "1.in"), "4\n3 9 4 1\n");
  writeFileSync(join(site, "2.in"), "2\n5 5\n");
  const samples = ["--sample", "1.in", "--sample", "2.in"];
  const made = puri("new", "highest", "--from", "max.js", ...samples, "--title", TITLE);
  expect(made.stdout, made.stderr).toContain('list("heights", { length: "count"');
  expect(read("solvers/highest/main.js")).toBe(MAX_JS);
  expect(read("content/notes/highest/ko.mdx")).toContain("<Stepper />");

  const { status, stdout, stderr } = puri("check", "highest");
  expect(status, stdout + stderr).toBe(0);
  writeFileSync(join(site, "3.in"), "3\n2 7 1\n");
  expect(puri("solve", "highest", "3.in").stdout).toBe("7\n");
  expect(puri("judge", "highest", "first.cjs", "--seed", "1").stdout).toMatch(/^ *1 1 2$/m);

  const folder = join(site, "formatted-guess");
  mkdirSync(join(folder, "solvers/a"), { recursive: true });
  writeFileSync(join(folder, "solvers/a/problem.ts"), read("solvers/highest/problem.ts"));
  expectFormatted(folder);
});

test("that note solves an input past its guessed limits, and exports its format", () => {
  writeFileSync(join(site, "4.in"), "5\n2 7 1 80 3\n");
  const warned = { status: 0, stdout: "80\n", stderr: expect.stringContaining("추측한 값") };
  expect(puri("solve", "highest", "4.in")).toMatchObject(warned);
  writeFileSync(join(site, "5.in"), "five\n");
  expect(puri("solve", "highest", "5.in")).toMatchObject({ status: 2, stdout: "" });
  expect(read("solvers/highest/problem.ts")).toMatch(
    /^export const format = .*^export type Input = /ms,
  );
});

test("a post that has no solver is kept as it is, and gives the solver its title and number", () => {
  const post = "---\ntitle: 가장 높은 곳\nnumber: 2562\n---\n\n예전 글입니다.\n";
  mkdirSync(join(site, "content/notes/old"));
  writeFileSync(join(site, "content/notes/old/ko.md"), post);
  const args = ["new", "old", "--from", "max.js", "--sample", "1.in"];
  expect(puri(...args).stdout).toContain("content/notes/old/ko.md 파일은 그대로");
  expect(pathsUnder(site, "content/notes/old").map(read)).toEqual([post]);
  expect(read("solvers/old/problem.ts")).toContain('number: 2562,\n  title: "가장 높은 곳",');
  expect(puri(...args).stderr).toContain("solvers/old 폴더가 이미 있습니다");
});

test("what it writes needs no formatting, whatever the languages and the title", () => {
  const folder = join(site, "formatted");
  const titles = [TITLE, '"quoted"', "long ".repeat(30), "긴 제목 ".repeat(12)];
  for (const [at, title] of titles.entries()) {
    const request = readRequest(`n${at}`, { title, number: "1" });
    for (const [path, text] of newFiles(
      request,
      [["en", "ko"], ["en"], ["ko"]][at % 3],
      new Date(),
    )) {
      mkdirSync(join(folder, path, ".."), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
  }
  expectFormatted(folder);
});

test("a plain note is one Markdown file a language, dated by the local day", () => {
  const files = newFiles(
    readRequest("two-sum", { plain: true }),
    ["en", "ko"],
    new Date(2026, 0, 2),
  );
  expect([...files.keys()]).toEqual(["content/notes/two-sum/en.md", "content/notes/two-sum/ko.md"]);
  for (const text of files.values())
    expect(text).toMatch(/^---\ntitle: "Two sum"\ndate: 2026-01-02\n/);
});

test.each([
  [" ", {}, "is blank"],
  ["../x", {}, 'as in "x"'],
  ["two sum", {}, 'as in "two-sum"'],
  ["_common", {}, "begin with a letter or digit"],
  ["index.html", {}, "cannot be a slug"],
  ["BY", {}, "is reserved"],
  ["con", {}, "is reserved"],
  ["가".repeat(61), {}, "at most 60"],
  ["a", { title: "\n" }, "--title is blank"],
  ["a", { title: "--plain" }, "--title needs a value"],
  ["a", { number: "1e3" }, "Write a whole number"],
  ["a", { number: "0" }, "Write a whole number"],
  ["연속-Run", { plain: true }, "content/notes/연속-Run already exists."],
  ["연속-run", {}, "some disks take"],
  ["a", { number: "1000번" }, "solvers/연속-Run is already problem 1000"],
  ["1000", {}, "solvers/연속-Run is already problem 1000"],
])("%j with %j is refused", async (slug, options, words) => {
  await expect(async () => refuseClashes(site, readRequest(slug, options))).rejects.toThrow(words);
});

test("if one part exists, no other is written", () => {
  mkdirSync(join(site, "solvers/half"));
  const before = authors();
  expect(puri("new", "half")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("solvers/half 폴더가 이미 있습니다"),
  });
  expect(authors()).toEqual(before);
  rmSync(join(site, "solvers/half"), { recursive: true });
});

test("the solver guide's files make a problem that passes the checks", () => {
  const guide = readFileSync(join(project, "docs/guides/writing-a-solver.md"), "utf8");
  const files = [...guide.matchAll(/^```\w+ title="(solvers\/.*)"\n([\s\S]*?)^```/gm)];
  expect(files).toHaveLength(5);
  puri("new", "rising-run");
  for (const [, path, code] of files) writeFileSync(join(site, path), code);
  const python = readFileSync(join(project, "docs/guides/programs.md"), "utf8");
  const [program, edit] = [...python.matchAll(/^```\w+.*\n([\s\S]*?)^```/gm)].map(
    ([, code]) => code,
  );
  writeFileSync(join(site, "solvers/rising-run/main.py"), program);
  writeFileSync(join(site, "solvers/rising-run/mistakes.diff"), edit, { flag: "a" });
  const note = "content/notes/rising-run/ko.mdx";
  const prose = /^```mdx\n([\s\S]*?)^```/m.exec(guide)[1];
  writeFileSync(join(site, note), `${read(note).split("\n---\n")[0]}\n---\n\n${prose}`);
  const { status, stdout, stderr } = puri("check", "rising-run");
  expect(status, stdout + stderr).toBe(0);
});

test("a Korean slug passes the checks in two languages, and a config's fault is told alone", () => {
  const config = read("site.config.ts");
  onTestFinished(() => writeFileSync(join(site, "site.config.ts"), config));
  writeFileSync(join(site, "site.config.ts"), config.replace('["ko"]', '["ko", "en"]'));
  expect(puri("new", "오르막").status).toBe(0);
  const { status, stdout, stderr } = puri("check", "오르막");
  expect(status, stdout + stderr).toBe(0);

  writeFileSync(join(site, "site.config.ts"), config.replace("languages:", "langauges: 1, $&"));
  expect(puri("new", "other")).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^site\.config\.ts: .*"langauges".*"languages".*\?\n$/),
  });
});
