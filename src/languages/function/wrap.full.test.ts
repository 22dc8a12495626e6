import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { say } from "../../core/text.ts";
import { commandRunner } from "../../runtime/native/open.ts";
import { runsInPage } from "../page.ts";
import { languageWithId } from "../registry.ts";
import { openFileRunner, traceCrash } from "../terminal.ts";
import { runInThread } from "../thread.ts";
import { submissions, sum } from "./submissions.fixture.ts";
import { functionRunner, standaloneProgram } from "./wrap.ts";

const root = mkdtempSync(join(tmpdir(), "puri-function-"));
afterAll(() => rmSync(root, { recursive: true }));

function saved(name, source) {
  const file = join(mkdtempSync(join(root, "f-")), name);
  writeFileSync(file, source);
  return file;
}

const inTerminal = (language, { source, signature }) =>
  openFileRunner(saved(language.functionFile, source), undefined, "en", signature);

const inPage = (language, { source, signature }) =>
  functionRunner({ language, source, signature }, "en", async (whole) => ({
    concurrency: 1,
    run: async (input, limitMs) => (await runInThread(language, whole, input, { limitMs })).outcome,
    close() {},
  }));

describe.each([
  ["the terminal", inTerminal, submissions],
  ["the page", inPage, submissions.filter((each) => runsInPage(languageWithId(each.language)))],
])("in %s", { timeout: 120_000 }, (_, open, all) => {
  test.each(all)("$language: $name", async (submission) => {
    const { line, says, ...expected } = submission.expected;
    const runner = await open(languageWithId(submission.language), submission);
    // The second run shows whether the first left anything behind.
    const outcomes = [
      await runner.run(submission.input, 30_000),
      await runner.run(submission.input, 30_000),
    ];
    runner.close();
    for (const outcome of outcomes) {
      expect(outcome, outcome.fault?.message).toMatchObject(expected);
      expect(outcome.fault?.line).toBe(line);
      if (says) expect(outcome.fault?.message ?? say(outcome.hint.text, "en")).toMatch(says);
    }
  });
});

test("a crash in C++ is traced to the reader's line", { timeout: 120_000 }, async () => {
  const file = saved(
    "solution.cpp",
    "#include <vector>\nint solution(std::vector<int> a, int t) {\n  return t / (a[1] - 1);\n}",
  );
  expect(await traceCrash(file, "[3, 1]\n4\n", sum)).toMatchObject({ line: 3 });
});

test.each(submissions.filter(({ name }) => /LeetCode|^types|exported/.test(name)))(
  "$language with a main runs by its own command",
  { timeout: 120_000 },
  async ({ language: id, source, signature, input, expected }) => {
    const language = languageWithId(id);
    const file = saved(language.file, standaloneProgram({ language, source, signature }).source);
    const runner = commandRunner(
      language.runWith
        ? `${language.runWith} ${file}`
        : `c++ -std=c++17 -o ${file}.exe ${file} && ${file}.exe`,
    );
    const { output, fault } = await runner.run(input, 60_000);
    runner.close();
    expect(JSON.parse(output || "null"), fault?.message).toEqual(JSON.parse(expected.output));
  },
);
