import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test, vi } from "vitest";
import { defineFormat } from "../core/format.ts";
import { cellsIn } from "../core/formats/measure.ts";
import { columnsFirst, listThenNumbers, smallFormats } from "../core/formats.fixture.ts";
import { judge } from "./judge.ts";
import { testOf } from "./reference.ts";
import { referenceOf, runnerOf, summing, total, wrong } from "./references.fixture.ts";

const machine = vi.hoisted(() => ({ slowness: 1 }));
vi.mock("./time-limit.ts", async (original) => ({
  ...(await original()),
  slowness: () => machine.slowness,
}));

const options = { seed: 1, shrinkMs: 60_000 };
const judged = (program, more = {}, concurrency = 1) =>
  judge(
    summing,
    runnerOf(summing, ({ cells }, text) => program(cells, text), concurrency),
    { ...options, ...more },
  );
const ended = (status, fault?) => ({ status, output: "", fault });

describe("verdicts", () => {
  test("a right program is accepted, however it spaces its output", async () => {
    const progress = [];
    const onProgress = (each) => progress.push(each);
    const report = await judged((rows) => `\ufeff ${total(rows)} \r\n\r\n`, { onProgress });
    expect(report).toMatchObject({ verdict: "accepted", input: null, passed: report.total });
    expect(progress.at(-1)).toEqual({ phase: "testing", done: report.total, total: report.total });
  });

  test.each(["", "sum: 2", "2 2", "2.0"])("printing %j is a wrong answer", async (output) => {
    expect(await judged(() => output)).toMatchObject({ verdict: "wrong-answer", actual: output });
  });

  test("a compile error has its line and no input", async () => {
    const fault = { message: "';' expected", line: 3 };
    expect(await judged(() => ended("compile-error", fault))).toMatchObject({
      verdict: "compile-error",
      fault,
      input: null,
    });
  });

  test.each(["runtime-error", "output-limit"])("%s is shrunk as itself", async (verdict) => {
    const report = await judged((rows) => (total(rows) > 20 ? ended(verdict) : total(rows)));
    expect(report).toMatchObject({ verdict, cells: { shrunk: 12 }, mistake: null });
  });

  test("a flood is cut short in the report", async () => {
    const report = await judged(() => ({ status: "output-limit", output: "x".repeat(1e6) }));
    expect(report.actual).toHaveLength(2000);
  });

  test("an endless loop costs one limit, on the smallest input", async () => {
    const program = vi.fn(() => ended("time-limit"));
    expect(await judged(program)).toMatchObject({ verdict: "time-limit", cells: { shrunk: 9 } });
    expect(program).toHaveBeenCalledOnce();
  });

  test("a problem with no legal input accepts nothing", async () => {
    const format = defineFormat(smallFormats.freeList.parts, [{ broken: () => "never" }]);
    const reference = referenceOf(format, () => 0);
    const runner = runnerOf(reference, () => 0);
    await expect(judge(reference, runner, options)).rejects.toThrow(/no legal input/);
  });
});

describe("a limit of ours", () => {
  const shallow = (program) => (rows) => (rows.length === 8 ? ended("unsupported") : program(rows));

  test("is neither accepted nor blamed", async () => {
    expect(await judged(shallow(total))).toMatchObject({ verdict: "unsupported", mistake: null });
  });

  test("that took the whole time limit is waited for only once", async () => {
    let runs = 0;
    const report = await judged(() => {
      runs++;
      return { ...ended("unsupported"), isLate: true };
    });
    expect([report.verdict, runs]).toEqual(["unsupported", 1]);
  });

  test("does not hide a real fault", async () => {
    const report = await judged((rows, text) =>
      text === summing.problem.samples[0].input ? ended("unsupported") : wrong.lastRow(rows),
    );
    expect(report).toMatchObject({ verdict: "wrong-answer", mistake: "row-lost" });
  });

  test("a run that our other runs slowed is run again alone", async () => {
    let running = 0;
    const crowded = async (rows) => {
      const isCrowded = ++running > 1 && rows.length > 6;
      await sleep(0);
      running--;
      return isCrowded ? ended("time-limit") : total(rows);
    };
    const report = await judged(crowded, {}, 4);
    expect(report).toMatchObject({ verdict: "accepted", total: (await judged(total)).total });
    expect((await judged(() => ended("time-limit"), {}, 4)).verdict).toBe("time-limit");
  });

  test("a machine that slows down midway earns a longer limit", async () => {
    const report = await judged((rows) => {
      if (machine.slowness > 1) return total(rows);
      machine.slowness = 3;
      return ended("time-limit");
    });
    machine.slowness = 1;
    expect(report).toMatchObject({ verdict: "accepted", limitMs: 15_000 });
  });
});

describe("naming", () => {
  test.each([
    ["row-lost", wrong.lastRow],
    ["row-lost", wrong.firstRow],
    ["square", wrong.square],
    [
      "square",
      (rows) => (rows.length > rows[0].length ? ended("runtime-error") : wrong.square(rows)),
    ],
  ])("%s is named, in any form", async (mistake, program) => {
    expect(await judged(program)).toMatchObject({ verdict: "wrong-answer", mistake });
  });

  test.each([
    ["an unlisted fault", (rows) => total(rows) - rows[2][2]],
    ["two listed faults", (rows) => wrong.square(rows) - total(rows.slice(-1))],
    ["a second fault that one written test shows", (rows) => Math.min(21, wrong.lastRow(rows))],
    ["a crash besides", (rows) => (rows.length > 3 ? ended("runtime-error") : wrong.lastRow(rows))],
  ])("%s gets no name", async (_, program) => {
    expect(await judged(program)).toMatchObject({ verdict: "wrong-answer", mistake: null });
  });

  test("a program that also hangs is not waited for again and again", async () => {
    let hangs = 0;
    const report = await judged((rows) =>
      total(rows) > 2 || total(rows) === 0 ? ++hangs && ended("time-limit") : wrong.lastRow(rows),
    );
    expect(report).toMatchObject({ verdict: "wrong-answer", mistake: null });
    expect(hangs).toBeLessThanOrEqual(2);
  });
});

describe("shrinking", () => {
  test("a fault that needs a large input ends on the least that shows it", async () => {
    const report = await judged((rows) => total(rows.slice(0, 6)));
    expect(report.cells.shrunk).toBe(21);
    expect(Number(report.expected)).toBeLessThanOrEqual(3);
  });

  test("smaller sizes are searched where no cut fails", async () => {
    const seen = new Set();
    let hasMetLargest = false;
    const report = await judged((rows, text) => {
      const cells = rows.flat().length;
      const isNew = !seen.has(text) && hasMetLargest;
      hasMetLargest ||= cells === 64;
      if (!hasMetLargest) seen.add(text);
      return total(rows) + Number(cells === 64 || (cells === 9 && isNew));
    });
    expect(report.cells).toEqual({ found: 64, shrunk: 9 });
  });

  const summed = defineFormat(listThenNumbers.parts, [
    { broken: ({ n, plus, minus }) => (plus + minus === n - 1 ? undefined : "n − 1 signs") },
  ]);
  test.each(Object.entries({ ...smallFormats, summed }))("%s stays legal", async (_, format) => {
    const reference = referenceOf(format, () => [1, 2]);
    const inputs = [];
    const runner = runnerOf(reference, (input, text) => {
      inputs.push(text);
      return cellsIn(format, input) > 4 ? "1" : "1 2";
    });
    const report = await judge(reference, runner, options);
    expect(report).toMatchObject({ verdict: "wrong-answer", expected: "1\n2" });
    expect(report.cells.shrunk).toBeLessThanOrEqual(9);
    expect(inputs.filter((text) => !testOf(reference, text))).toEqual([]);
    expect(new Set(inputs).size).toBe(inputs.length);
  });

  test("a thousand rows are cut down", async () => {
    const reference = referenceOf(columnsFirst, () => 0);
    const runner = runnerOf(reference, ({ n }) => Number(n > 40));
    expect((await judge(reference, runner, options)).cells).toEqual({ found: 2000, shrunk: 82 });
  });

  test("with no time, the failure is given as found", async () => {
    const { cells } = await judged((rows) => total(rows.slice(0, 6)), { shrinkMs: 0 });
    expect(cells.shrunk).toBe(cells.found);
  });
});

test("one seed gives one report, in whatever order the runs end", async () => {
  const program = (rows) => total(rows) + Number(total(rows) % 11 === 7);
  const jittery = async (rows) => {
    for (let waits = Math.random() * 50; waits > 0; waits--) await undefined;
    return program(rows);
  };
  const inputs = new Set();
  for (const seed of [0, 2, -5, 2 ** 50 + 1]) {
    const report = await judged(program, { seed });
    expect(await judged(jittery, { seed }, 5)).toEqual(report);
    inputs.add(report.input);
  }
  expect(inputs.size).toBeGreaterThan(1);
});

test.each(["testing", "diagnosing", "shrinking"])("it can be stopped while %s", async (when) => {
  const stop = new AbortController();
  const onProgress = ({ phase }) => phase === when && stop.abort(new Error("stopped"));
  const report = judged(wrong.firstRow, { signal: stop.signal, onProgress }, 3);
  await expect(report).rejects.toThrow("stopped");
});
