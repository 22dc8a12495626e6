import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { apply } from "../cli/site/files.ts";
import { checkSolvers } from "./run.ts";

const core = JSON.stringify(join(import.meta.dirname, "../core/format.ts"));
const problem = (input) => `import { defineFormat, numbers } from ${core};
export default {
  format: defineFormat([numbers({ n: { label: "n", min: 1, max: 9 } })]),
  samples: [{ input: "${input}", output: "6 \\r\\n" }],
};`;
const right = {
  "solvers/twice/problem.ts": problem("3"),
  "solvers/twice/solve.ts": "export const solve = ({ n }) => 2 * n;",
};
const note = { "content/notes/mine/ko.md": "\ufeff---\r\ntitle: 둘\r\nsolver: twice\r\n---\r\n" };
const java = (value) =>
  `public class Main { public static void main(String[] a) { System.out.println(${value}); } }`;

afterEach(() => vi.unstubAllEnvs());

async function check(files) {
  const root = mkdtempSync(join(tmpdir(), "puri-check-"));
  apply(root, new Map(Object.entries(files)));
  const outcomes = await Array.fromAsync(checkSolvers(root));
  rmSync(root, { recursive: true });
  return outcomes.map(({ status, name, detail = "" }) => `${status} ${name}: ${detail}`);
}

test("a site with no solver has nothing to check", async () => {
  expect(await check({})).toEqual([]);
});

test("right solvers pass", async () => {
  const outcomes = await check({ ...right, ...note, "solvers/twice/Main.java": java(6) });
  expect(outcomes.map((line) => line.split(" ", 2).join(" "))).toEqual(
    ["problem.ts", "solve.ts", "Main.java"].map((file) => `passed solvers/twice/${file}`),
  );
});

test.each([
  ["solve.ts", "export const solve = () => 7;", 'Sample 1 expects "6", but it gives "7"'],
  ["fast.ts", "export const answer = 6;", 'Export a function named "solve"'],
  ["problem.ts", problem("x"), "Sample 1: "],
  ["problem.ts", "export {};", "export default defineProblem"],
  ["Main.java", java(7), 'but it gives "7"'],
  ["Main.java", java("missing"), "cannot find symbol"],
])("a fault in %s is named: %#", async (file, text, words) => {
  const outcomes = await check({ ...right, ...note, [`solvers/twice/${file}`]: text });
  const failure = outcomes.find((line) => line.startsWith(`failed solvers/twice/${file}`));
  expect(failure).toContain(words);
});

test("a compiler is needed only where a note uses the solver", async () => {
  vi.stubEnv("PATH", "");
  const files = { ...right, "solvers/twice/main.cpp": "" };
  expect((await check(files)).at(-1)).toMatch(/^skipped .*No note uses this solver/);
  expect((await check({ ...files, ...note })).at(-1)).toMatch(/^failed .*No C\+\+ compiler/);
});
