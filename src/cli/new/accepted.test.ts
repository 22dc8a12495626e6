import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import iconv from "iconv-lite";
import { afterAll, expect, test } from "vitest";
import { readAccepted } from "./accepted.ts";
import { readSources } from "./request.ts";

const root = mkdtempSync(join(tmpdir(), "puri-accepted-"));
afterAll(() => rmSync(root, { recursive: true }));

const SUM = `// 두 수의 합
const [a, b] = require("fs").readFileSync(0, "utf8").split(" ").map(Number);
console.log(a + b);
`;

/** The first file is the program, and each `.in` a sample. */
function read(files, limitMs) {
  const folder = mkdtempSync(join(root, "case-"));
  for (const [name, content] of Object.entries(files)) {
    if (content !== null) writeFileSync(join(folder, name), content);
  }
  const [from, ...rest] = Object.keys(files).map((name) => join(folder, name));
  const samples = rest.filter((path) => path.endsWith(".in"));
  return readAccepted(from, samples, limitMs);
}

test.each([
  ["cp949", false],
  ["utf-8", true],
  ["utf-16le", true],
])("files saved on Windows as %s read as clean ones", async (encoding, addBOM) => {
  const saved = (text) => iconv.encode(text.replaceAll("\n", "\r\n"), encoding, { addBOM });
  const files = { "합.js": saved(SUM), "1.in": saved("\n1 2 \n\n"), "1.ans": saved("3\n") };
  const { program, file, samples } = await read(files);
  expect([program.source, file]).toEqual([SUM, "main.js"]);
  expect(samples).toEqual([{ input: "1 2\n", output: "3\n" }]);
});

test("a function is saved as a solution, and its result is compared as a literal", async () => {
  const source = "function solution(a) { return a.toReversed(); }";
  expect(await read({ "a.js": source, "1.in": "[1, 2]", "1.out": "[2, 1]" })).toMatchObject({
    file: "solution.js",
    callable: { name: "solution" },
  });
});

test("decimals that are only close give the problem a tolerance", async () => {
  const files = { "a.js": SUM, "1.in": "0.1 0.2", "1.out": "0.3" };
  expect(await read(files)).toMatchObject({ tolerance: 1e-6 });
});

test.each([
  ["[1 / 3, a]", "[0.3333333, 1.5]", 1e-6],
  ["[1 / 3, a]", "[0.33333,1.50000]", 1e-5],
  ["[2, a]", "[2.0, 1.5]", undefined],
])(
  "a function that returns %s, given as %s, needs the tolerance %s",
  async (value, out, needed) => {
    const files = {
      "a.js": `function solution(a) { return ${value}; }`,
      "1.in": "1.5",
      "1.out": out,
    };
    expect((await read(files)).tolerance).toBe(needed);
  },
);

test.each(["예제 입력 1 복사\n1 2", "Sample Input 1\n\n```text\n1\u00A02\n```\n"])(
  "what pasting adds to %j is dropped",
  async (text) => {
    expect((await read({ "a.js": SUM, "1.in": text })).samples[0].input).toBe("1 2\n");
  },
);

test.each([
  [
    { "a.ts": "function solution(nums: number[]): void { nums.reverse(); }", "1.in": "[1, 2]" },
    /a\.ts: solution returns nothing.*\nMake it return nums after changing it/,
  ],
  [{ "a.js": null, "1.in": "1 2" }, /a\.js": there is no such file/],
  [{ "a.js": SUM, "1.in": null }, /1\.in": there is no such file/],
  [{ "a.cpp": "int main() {}", "1.in": "1" }, /a\.cpp is C\+\+.*\nGive a program in Java, Python/],
  [{ "a.kt": "fun main() {}", "1.in": "1" }, /a\.kt is not a \.java/],
  [{ "a.js": "let a;\nlet = = 1;", "1.in": "1" }, /a\.js:2 does not compile/],
  [{ "a.js": `${SUM}null.x;`, "1.in": "1 2" }, /a\.js:4 crashed on .*1\.in: TypeError/],
  [{ "a.js": SUM, "1.in": " \n" }, /1\.in is empty/],
  [{ "a.js": SUM, "1.in": "1 ".repeat(20_000) }, /1\.in is over 20,000 characters/],
  [{ "a.js": SUM, "1.in": "입력\n1 2" }, /prints "NaN" for .*1\.in/],
  [{ "a.js": "require('fs').readFileSync(0);", "1.in": "1" }, /prints nothing/],
  [{ "a.js": SUM, "1.in": "1 2", "1.out": "4" }, /1\.out has "4", but .*a\.js gives "3"/],
  [
    { "a.js": "function solution(a, b) { return a; }", "1.in": "1" },
    /1\.in: .*\n.*one literal a line/,
  ],
])("%# is refused with its place and cause", async (files, message) => {
  await expect(read(files)).rejects.toThrow(message);
});

test("an endless loop is refused", async () => {
  await expect(read({ "a.js": `${SUM}for (;;);`, "1.in": "1 2" }, 200)).rejects.toThrow(
    /did not end within 0.2 s on .*1\.in/,
  );
});

test.each([
  [{ from: "a.py" }, [], "--from needs a sample"],
  [{}, ["1.in"], "--sample needs the program"],
  [{ from: "a.py", plain: true }, ["1.in"], "--plain writes no solver"],
])("%j with the samples %j is refused", (options, samples, words) => {
  expect(() => readSources(options, samples)).toThrow(words);
});
