import { expect, test } from "vitest";
import { defineFormat, grid, list, numbers } from "../core/format.ts";
import { kinds } from "../core/formats/kinds.fixture.ts";
import { long } from "../core/formats/number-types.ts";
import { parse, parseOrThrow } from "../core/parse.ts";
import { judge } from "./judge.ts";

/** The judge's counterexample for a program that is wrong wherever `fails` holds. */
async function counterexample(format, fails, more = {}) {
  const problem = { title: "", format, samples: [], presets: [], shapes: {}, ...more };
  const runner = {
    concurrency: 1,
    async run(text) {
      expect(parse(format, text), text).toMatchObject({ ok: true, warnings: [] });
      return { status: "finished", output: fails(parseOrThrow(format, text)) ? "1" : "0" };
    },
  };
  const reference = { problem, solve: () => 0, mistakes: [] };
  return (await judge(reference, runner, { seed: 1, shrinkMs: 60_000 })).input;
}

const degree = (edges, vertex) =>
  edges.filter(({ from, to }) => from === vertex || to === vertex).length;

test.each([
  ["rows", ({ items }) => items.some(({ weight }) => weight > 70), "1 1\n71 0\n"],
  [
    "computed",
    ({ roads }) => roads.length > 1 && roads.includes(9),
    /^3\n(9 1|1 9)\n1 1 1 1 1 1\n$/,
  ],
  [
    "queries",
    ({ queries }) => queries.some(({ i, j }) => j - i > 11),
    `13 1\n${"0 ".repeat(12)}0\n1 13\n`,
  ],
  ["weighted", ({ V, edges }) => V > 15 && edges.length > 1, /^16 2\n1\n(\d \d 1\n){2}$/],
  ["countIsLimit", ({ N }) => N > 12, /^13\n(1 1\n){13}$/],
  ["acyclic", ({ edges }) => edges.some(({ from, to }) => from > to), "2 1\n2 1\n"],
  ["connected", ({ N, M }) => M >= N, /^3 3\n/],
  ["tree", ({ edges }) => edges.some(({ from }) => degree(edges, from) > 11), /^13\n/],
  ["rooted", ({ N }) => N > 20, /^21\n(\d+ \d+ 1\n){20}$/],
  ["strings", ({ A, B }) => A.length > B.length + 12, `${"A".repeat(14)}\nA\n`],
  ["sentences", ({ lines }) => lines.some((line) => /\(.*\]/.test(line)), "(].\n.\n"],
  ["emptyLines", ({ lines }) => lines.includes(""), "1\n\n"],
  ["words", ({ log }) => log.some(({ move }) => move === "leave"), "1 a\nA leave\n"],
  ["commands", ({ program }) => program.some(({ x }) => x > 50), "1\npush 51\n"],
  ["cases", ({ fields }) => fields.slice(1).some(({ M }) => M > 5), "2\n1 1 1\n0 0\n6 1 1\n0 0\n"],
  ["casesToEndLine", ({ maps }) => maps.some(({ w, h }) => w > h), "2 1\n0 0\n0 0\n"],
  ["rowsToEndLine", ({ pairs }) => pairs.length > 7, /^((0 1|1 0)\n){8}0 0\n$/],
  ["rowsToEnd", ({ pairs }) => pairs.some(({ a, b }) => a > b), "2 1\n"],
  ["box", ({ crates }) => crates[1]?.flat().includes(-1), "1 1 2\n0\n-1\n"],
  ["wide", ({ X }) => X > 2n ** 53n, /^1 90[01]\d{13} 0.0000000\n0\n0.50\n$/],
  ["function", ({ numbers }) => numbers.length > 15, `[${Array(16).fill(1).join(", ")}]\n1\n1\n`],
  ["functionOfMany", ({ tags }) => tags.includes("z"), '2\n[]\n""\n["a"]\n["#"]\n["z"]\n["I 1"]\n'],
])("%s shrinks to the least legal input that fails", async (kind, fails, least) => {
  const found = await counterexample(kinds[kind][0], fails);
  if (typeof least === "string") expect(found).toBe(least);
  else expect(found).toMatch(least);
});

test("a format of one number shrinks to where the failure begins", async () => {
  const format = defineFormat([numbers({ n: long({ min: 1n, max: 10n ** 18n }) })]);
  expect(await counterexample(format, ({ n }) => n > 46n)).toBe("47\n");
});

test("a counterexample is never larger than a failing sample, whatever the shapes make", async () => {
  const format = defineFormat(
    [
      numbers({ N: { min: 2, max: 3000 } }),
      grid("edges", {
        rows: { min: 1, max: 2999 },
        columns: { min: 2, max: 2 },
        cells: { min: 1, max: 3000 },
      }),
    ],
    [
      {
        required: true,
        broken: ({ N, edges }) => (edges.length === N - 1 ? undefined : "N - 1 edges"),
      },
    ],
  );
  const shapes = {
    path: (_, { N }) => ({ N, edges: Array.from({ length: N - 1 }, (_, i) => [i + 1, i + 2]) }),
  };
  const samples = [{ input: "4\n1 2\n2 3\n3 4\n", output: "0" }];
  expect(await counterexample(format, ({ N }) => N > 3, { shapes, samples })).toMatch(/^4\n/);
});

test("large tests run one at a time, so that making one is not timed as another's run", async () => {
  const format = defineFormat([
    numbers({ N: { min: 1, max: 110_000 } }),
    list("values", { length: "N", cells: { min: 0, max: 9 } }),
  ]);
  let running = 0;
  const crowds = { small: 0, large: 0 };
  const runner = {
    concurrency: 2,
    async run(text) {
      const size = text.length > 100_000 ? "large" : "small";
      crowds[size] = Math.max(crowds[size], ++running);
      await new Promise((resolve) => setTimeout(resolve));
      running--;
      return { status: "finished", output: "0" };
    },
  };
  const problem = { title: "", format, samples: [], presets: [], shapes: {} };
  await judge({ problem, solve: () => 0, mistakes: [] }, runner, { seed: 1, shrinkMs: 0 });
  expect(crowds).toEqual({ small: 2, large: 1 });
});
