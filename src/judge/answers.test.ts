import { expect, test } from "vitest";
import { defineFormat, list, numbers } from "../core/format.ts";
import { plainText } from "../core/formats/plain-text.ts";
import { parseOrThrow } from "../core/parse.ts";
import { print } from "../core/print.ts";
import { defineProblem } from "../core/problem.ts";
import { answererOf } from "./answers.ts";
import { judge } from "./judge.ts";
import { runnerOf } from "./references.fixture.ts";
import { caveatsOf, caveatWords } from "./words.ts";

const format = defineFormat([
  numbers({ n: { min: 1, max: 30 } }),
  list("a", { length: "n", cells: { min: 0, max: 9 } }),
]);
const sum = (a) => a.reduce((all, each) => all + each, 0);
const finished = (output) => ({ status: "finished", output: `${output}\n` });

/** Each "source" is the name of one of these. */
const programs = {
  right: (a) => finished(sum(a)),
  fragile: (a) => (a[0] === 0 ? { status: "runtime-error", output: "" } : finished(sum(a))),
  silent: (a) => finished(a[0] === 0 ? "" : sum(a)),
  lost: (a) => finished(a[0] === 0 ? "1 NaN" : sum(a)),
  unset: (a) => finished(a[0] === 0 ? undefined : sum(a)),
  stuck: () => ({ status: "time-limit", output: "" }),
  broken: () => ({ status: "compile-error", output: "", fault: { message: "No", line: 3 } }),
  short: (a) => finished(sum(a.slice(1))),
};

function referenceOf(source, more = {}, mistakes = []) {
  const samples = [{ input: "3\n1 2 3\n", output: "6\n" }];
  const problem = defineProblem({ title: "Sum", reference: "main.js", format, samples, ...more });
  const runs = [];
  const execute = async (job) => {
    runs.push(job);
    return programs[job.source](parseOrThrow(format, job.input).a);
  };
  return { problem, solve: { source }, mistakes, execute, runs };
}

const judged = (reference, program) =>
  judge(reference, runnerOf(reference, program, 2), { seed: 1, shrinkMs: 5000 });

test("an input on which the reference crashes is skipped, and counted", async () => {
  const report = await judged(referenceOf("fragile"), ({ a }) => (a[0] === 0 ? -1 : sum(a)));
  expect(report.verdict).toBe("accepted");
  expect(report.skipped).toBeGreaterThan(0);
  expect(report.passed).toBeGreaterThan(20);
});

test.each([
  ["silent", ""],
  ["lost", "NaN"],
  ["unset", "undefined"],
])("a %s reference has no answer, unless a sample's output is %j", async (source, output) => {
  const report = await judged(referenceOf(source), ({ a }) => sum(a));
  expect(report.verdict).toBe("accepted");
  expect(report.skipped).toBeGreaterThan(0);
  const samples = [{ input: "1\n0\n", output }];
  const zeros = { input: { n: 2, a: [0, 0] }, text: "2\n0 0\n" };
  expect((await answererOf(referenceOf(source, { samples }))(zeros)).expected).toContain(output);
});

test("a reference that keeps hanging is given less time, and then no more", async () => {
  const reference = referenceOf("stuck");
  expect(await judged(reference, ({ a }) => sum(a))).toMatchObject({ verdict: "accepted" });
  expect(reference.runs.length).toBeLessThan(15);
  expect(reference.runs.at(-1).limitMs).toBeLessThan(reference.runs[0].limitMs);
});

test("a reference that does not compile gives no verdict", async () => {
  await expect(judged(referenceOf("broken"), () => 6)).rejects.toThrow("main.js:3");
});

test("a failure is shrunk, and is in doubt only while the limits are guesses", async () => {
  const program = ({ a }) => sum(a.slice(0, 5));
  const sure = await judged(referenceOf("right"), program);
  expect(sure.cells.shrunk).toBe(6);
  expect(sure.mayBeIllegal).toBeUndefined();
  const guessed = referenceOf("right", { guessed: true });
  const doubtful = await judged(guessed, program);
  expect([doubtful.mayBeIllegal, doubtful.failedSample]).toEqual([true, undefined]);
  expect(await judged(guessed, () => 0)).toMatchObject({ mayBeIllegal: true, failedSample: 1 });
});

test("an accepted program is told when the limits are guesses", async () => {
  const program = ({ a }) => sum(a);
  expect(caveatsOf(await judged(referenceOf("right"), program))).toEqual([]);
  const report = await judged(referenceOf("right", { guessed: true }), program);
  expect(report.verdict).toBe("accepted");
  expect(caveatsOf(report)).toEqual([caveatWords.withinGuess]);
});

test("a mistake that is an edit of the program is named, on an input that is not in doubt", async () => {
  const mistake = { id: "short", name: "", hint: "", input: "1\n1\n", solve: { source: "short" } };
  const reference = referenceOf("right", { guessed: true }, [mistake]);
  const report = await judged(reference, ({ a }) => sum(a.slice(1)));
  expect([report.mistake, report.input, report.mayBeIllegal]).toEqual([
    "short",
    "1\n1\n",
    undefined,
  ]);
  expect((await judged(reference, ({ a }) => sum(a.slice(0, -1)))).mistake).toBeNull();
});

test("plain text is judged on its samples alone", async () => {
  const samples = ["a\n", " b\t[1]\n\nc \n"].map((input) => ({ input, output: `${input.length}` }));
  const reference = referenceOf("right", { format: plainText, samples });
  const report = await judged(reference, (_, text) => text.length);
  expect(report).toMatchObject({ verdict: "accepted", total: 2, samplesOnly: true });
  const wrong = await judged(reference, () => 2);
  expect(wrong).toMatchObject({ verdict: "wrong-answer", input: samples[1].input });
  expect(reference.runs).toEqual([]);
});

test.each(["x \ny", "\uFEFFx \r\ny\r\n", "x \ny\n\n \n"])(
  "plain text %j is kept as written",
  (text) => {
    expect(print(plainText, parseOrThrow(plainText, text))).toBe("x \ny\n");
  },
);
