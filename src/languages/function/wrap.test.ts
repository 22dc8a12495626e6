import { expect, test } from "vitest";
import { formats } from "../starters/formats.fixture.ts";
import { signatureOf } from "./signature.ts";
import { sum } from "./submissions.fixture.ts";
import { wrapFunction } from "./wrap.ts";

const wrap = (id, source, locale = "en") =>
  wrapFunction({ language: { id }, source, signature: sum }, locale);

test("each part of a format is a parameter of the type that Programmers would give it", () => {
  const { parameters } = signatureOf(formats.functionOfMany[0]);
  expect(
    parameters
      .map(({ name, scalar, depth }) => `${scalar}${"[]".repeat(depth)} ${name}`)
      .join(", "),
  ).toBe(
    "int n, int[][] roads, string title, string[] names, string[] maze, string[] tags, string[] steps",
  );
});

test.each([
  ["java", "class Solution { /* int solution(int[] a, int t) {} */ }", "has no"],
  ["java", "class Solution { void solution(int[] a, int t) {} }", "does not have"],
  ["java", "class Solution { int solution(short[] a, int t) { return 0; } }", "does not have"],
  ["cpp", "int solution(vector<int> a, int t);\nint main() {}", "has no"],
  ["cpp", "int solution(vector<int> a, int t, int at) { return 0; }", "does not have"],
  ["python", "# def solution(a, t):\nprint(0)", "has no"],
])("%s that cannot be called is refused without a run: %s", (id, source, cause) => {
  expect(wrap(id, source).refusal.fault.message).toMatch(
    new RegExp(`${cause}.*\\n.*solution\\(.*target\\)`),
  );
});

test("prints are parted from the result, and a line of the driver is never shown", () => {
  const { resultOf } = wrap("python", "def solution(a, t):\n    return 0");
  expect(resultOf({ status: "finished", output: "7\x1e[1.0,2]\n" })).toMatchObject({
    printed: "7",
    output: "[1,2]",
  });
  const crash = (line) =>
    resultOf({ status: "runtime-error", output: "", fault: { message: "", line } }).fault.line;
  expect([crash(2), crash(3)]).toEqual([2, undefined]);
});

test.each([
  ["twoSum", true],
  ["solution", false],
])("a Python function named %s gets LeetCode's imports: %s", (name, gets) => {
  const given = { language: { id: "python" }, source: `def ${name}(a, t):\n    return 0` };
  const { source } = wrapFunction({ ...given, signature: { ...sum, name } }, "en");
  expect(source.includes("from collections import *")).toBe(gets);
});
