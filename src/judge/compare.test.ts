import { describe, expect, test } from "vitest";
import { defineFormat, list, numbers } from "../core/format.ts";
import { printAnswer } from "../core/problem.ts";
import { differenceOf, isRightOutput } from "./compare.ts";
import { distinguishingTests, readOutputs } from "./distinguishing.ts";
import { judge } from "./judge.ts";
import { referenceOf, runnerOf } from "./references.fixture.ts";

const format = defineFormat([
  numbers({ n: { label: "n", min: 1, max: 8 } }),
  list("a", { length: "n", cells: { min: 0, max: 9 } }),
]);

function reference(solve, more, mistakes = []) {
  const plain = referenceOf(format, solve);
  return { ...plain, problem: { ...plain.problem, ...more }, mistakes };
}

const judged = (against, program) =>
  judge(
    against,
    runnerOf(against, (input) => printAnswer(program(input))),
    { seed: 1, shrinkMs: 5000 },
  );

describe("a tolerance", () => {
  test.each([
    ["0.5", "0.500001", true],
    ["0.5", "0.500002", false],
    ["2", "2.0000000", true],
    ["3000000000.5", "3.0000001E9", true],
    ["1e-7", "-0.0", true],
    ["10000000", "10000001", false],
    ["0.5", "NaN", false],
    ["0", "", false],
    ["16", "0x10", false],
    ["YES 0.5", "YES .5 0", false],
  ])("%s and %s: %s", (expected, output, isRight) => {
    expect(isRightOutput({ tolerance: 1e-6 }, { input: {}, expected }, output)).toBe(isRight);
  });

  const mean = ({ a }) => a.reduce((sum, each) => sum + each) / a.length;
  const means = reference((input) => [mean(input), mean(input) / 7], { tolerance: 1e-6 });
  test("accepts enough digits, and advises on too few", async () => {
    const printing = (places) => (input) => [
      mean(input).toFixed(9),
      (mean(input) / 7).toFixed(places),
    ];
    expect(await judged(means, printing(9))).toMatchObject({ verdict: "accepted", advice: [] });
    const { advice, reason } = await judged(means, printing(2));
    expect(advice[0].kind).toBe("rounded");
    expect(reason.en).toContain("at line 2:");
  });
});

test("a difference far down is named, and shown from just above it", () => {
  const lines = Array.from({ length: 20_000 }, (_, at) => `${at + 1}`);
  const differ = (output) =>
    differenceOf({}, { input: {}, expected: lines.join("\n") }, output.join("\r\n"));
  const { reason, excerpt } = differ(lines.with(12_344, "INF"));
  expect(reason.en).toContain("line 12,345: it should be `12345`, and yours is `INF`");
  expect(excerpt.line).toBe(12_343);
  expect(excerpt.actual).toMatch(/^12343\s+12344\s+INF/);
  expect(differ(lines.slice(0, -1)).reason.en).toContain("too soon: line 20,000");
  expect(differ([...lines, "0"]).reason.en).toContain("goes on with `0`");
  expect(differ(lines)).toEqual({});
});

describe("a checker", () => {
  // The positions of the even numbers, in any order.
  const where = (a, keeps) => a.flatMap((each, at) => (keeps(each, at) ? at : []));
  const isEven = (each) => each % 2 === 0;
  const printing =
    (keeps, order = (all) => all) =>
    ({ a }) => [[...order(where(a, keeps)), "end"]];
  const backwards = (all) => all.toReversed();
  const notZero = (each) => each > 0 && isEven(each);
  const checker = ({ a }, output) => {
    const printed = output.split(/\s+/).slice(0, -1).map(Number);
    if (!output.endsWith("end")) throw new Error("No end");
    const odd = printed.find((at) => !isEven(a[at]));
    if (odd !== undefined) return `Position ${odd} is odd.`;
    const lost = where(a, isEven).find((at) => !printed.includes(at));
    return lost === undefined ? undefined : `Position ${lost} is missing.`;
  };
  const mistake = (id, input, solve) => ({ id, name: id, hint: id, input, solve });
  const evens = reference(printing(isEven), { checker }, [
    mistake("zero", "3\n0 2 4\n", printing(notZero)),
    mistake("never-ends", "1\n2\n", () => "1 2"),
  ]);

  test("accepts another right output", async () => {
    const report = await judged(evens, (input) => printing(isEven, backwards)(input).flat());
    expect(report).toMatchObject({ verdict: "accepted", advice: [] });
  });
  test("names a mistake whose output differs from its model's", async () => {
    const report = await judged(evens, printing(notZero, backwards));
    expect(report).toMatchObject({ mistake: "zero", reason: "Position 0 is missing." });
  });
  test.each([
    ["for the same reason on other inputs", printing((each, at) => at > 0 && isEven(each))],
    ["on those inputs and more", printing((each) => notZero(each) && each < 8)],
    ["always, as a mistake does", ({ n }) => `${n} 0`],
  ])("names nothing, and compares no values, for a program that fails %s", async (_, program) => {
    const { verdict, mistake, advice } = await judged(evens, program);
    expect([verdict, mistake]).toEqual(["wrong-answer", null]);
    expect(advice.filter(({ kind }) => /output|form|order|offset/.test(kind))).toEqual([]);
  });
  test("reads typed outputs", async () => {
    const tests = await distinguishingTests(evens);
    const read = (program) =>
      readOutputs(
        evens,
        tests,
        tests.map(({ input }) => printAnswer(program(input))),
      );
    expect((await read(printing(isEven, backwards))).wrong).toBeUndefined();
    expect(await read(printing(notZero, backwards))).toMatchObject({
      possible: ["zero"],
      wrong: { reason: expect.stringContaining("missing") },
    });
  });
});

test.each([
  ["[1,20]", "[1.0, 2E1]", true],
  ["[1,2]", "[[1,2]]", false],
  ['"a  b"', '"a b"', false],
  ['"é"', '"\\u00e9"', true],
  ["5", '"5"', false],
  ["9007199254740993", "9007199254740992", false],
  ["[0.5,1]", "[0.5000001,1]", true],
])("a function that should return %s and returns %s: %s", (expected, output, isRight) => {
  const problem = { format: { call: {} }, tolerance: 1e-6 };
  expect(isRightOutput(problem, { input: {}, expected }, output)).toBe(isRight);
});
