import { expect, test } from "vitest";
import { languageWithId } from "../registry.ts";
import { formats } from "./formats.fixture.ts";
import { starter } from "./starter.ts";

function written(kind, outputs, id = "python") {
  const [format, input] = formats[kind];
  return starter(
    { format, samples: outputs.map((output) => ({ input, output })) },
    languageWithId(id),
    "en",
  );
}

const LINES = /\nanswer = \[\]\n.*print\(\*answer, sep="\\n"\)\n$/s;

test("a starter prints as many lines as every sample does", () => {
  expect(written("weighted", ["3\n1\n2\n4\n", "5\n2\n1\n1\n"])).toMatch(
    /answer1 = 0\nanswer2 = 0\n.*print\(answer4\)\n$/s,
  );
  expect(written("weighted", ["3\n", "5\n"])).toMatch(/\nanswer = 0\n.*print\(answer\)\n$/s);
});

test("lines that follow a size of the input are a list", () => {
  expect(written("weighted", ["0\n7\nINF\n"])).toMatch(LINES);
  expect(written("weighted", ["3\n1\n", "5\n"])).toMatch(LINES);
  expect(written("acyclic", ["3 1 2\n"])).toMatch(/print\(\*answer\)\n$/);
});

test("with cases, the answer is printed inside the loop", () => {
  expect(written("cases", ["2\n1\n"])).toMatch(/\n {4}answer = 0\n.*\n {4}print\(answer\)\n$/s);
});

test.each([
  ["YES", 'String answer = "";'],
  ["0.50", "double answer = 0;"],
  ["4000000000", "long answer = 0;"],
])("the answer %s is declared as %s", (output, declaration) => {
  expect(written("rows", [output], "java")).toContain(declaration);
});

test.each([
  ["java", "public int solution(int[] numbers, int target, int extra) {"],
  ["python", "def solution(numbers, target, extra):"],
  ["javascript", "function solution(numbers, target, extra) {"],
  ["typescript", "function solution(numbers: number[], target: number, extra: number): number {"],
  ["cpp", "int solution(vector<int> numbers, int target, int extra) {"],
])("a function's starter in %s has its types", (id, heading) => {
  expect(written("function", ["2"], id)).toContain(heading);
});
