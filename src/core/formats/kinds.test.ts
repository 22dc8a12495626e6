import { describe, expect, test } from "vitest";
import { numberControls, setNumber } from "../edit.ts";
import { generate } from "../generate.ts";
import { parse, parseOrThrow, textLimit } from "../parse.ts";
import { print } from "../print.ts";
import { seeded } from "../random.ts";
import { stockShapes } from "../stock-shapes.ts";
import { say } from "../text.ts";
import { kinds } from "./kinds.fixture.ts";
import { sizeRanges } from "./measure.ts";

const read = (kind, text = kinds[kind][1]) => parseOrThrow(kinds[kind][0], text);
const complaint = (kind, text, language = "en") => {
  const result = parse(kinds[kind][0], text);
  return say(result.ok ? (result.warnings[0] ?? "legal") : result.error.message, language);
};
const drawn = (kind, shape, numbers, seed = 1) => {
  const [format] = kinds[kind];
  return generate({ format, shapes: stockShapes(format) }, seeded(seed), { shape, numbers });
};

describe.each(Object.entries(kinds))("%s", (kind, [format, text]) => {
  test("prints what it reads", () => {
    expect(complaint(kind, text)).toBe("legal");
    expect(print(format, read(kind))).toBe(text);
  });

  test("reads the same as people save and paste it", () => {
    for (const variant of [
      `\ufeff${text.replaceAll("\n", "\r\n")}`,
      text.trimEnd(),
      `${text}\n\n`,
      `예제 입력 1\n${text}`,
      `\`\`\`text\n${text}\`\`\`\n`,
      text.replaceAll(" ", "\u00a0"),
      text.replace(/\d/g, (digit) =>
        /"/.test(text) ? digit : String.fromCharCode(0xff10 + Number(digit)),
      ),
      text.replace(/(?<=.)\n/g, "  \n"),
    ]) {
      expect(read(kind, variant), JSON.stringify(variant)).toEqual(read(kind));
    }
  });

  test("any damaged text gives a result, in both languages", () => {
    const random = seeded(3);
    for (let turn = 0; turn < 300; turn++) {
      const added = random.pick(["", "\n", " ", "0", "9", "-", "[", "]", '"', "x", "\n1\n"]);
      const damaged = [...text].toSpliced(
        random.integer(0, text.length),
        random.integer(0, 4),
        added,
      );
      const result = parse(format, damaged.join(""));
      if (result.ok) expect(read(kind, print(format, result.input))).toEqual(result.input);
      else
        for (const language of ["en", "ko"])
          expect(say(result.error.message, language)).not.toMatch(/undefined|NaN|object|^$/);
    }
  });

  test("every stock shape gives legal inputs up to the largest, which is within the text limit", () => {
    const largest = Object.fromEntries(sizeRanges(format).map(([name, , max]) => [name, max]));
    for (const shape of Object.keys(stockShapes(format))) {
      for (const [seed, numbers] of [{}, {}, {}, largest].entries()) {
        const printed = print(format, drawn(kind, shape, numbers, seed));
        expect(complaint(kind, printed)).toBe("legal");
        expect(printed.length).toBeLessThan(textLimit(format) - 19_000);
      }
    }
  });

  test("stepping any number in the editor leaves an input that can be solved", () => {
    for (const { id, value, min, max } of numberControls(format, read(kind))) {
      for (const next of [value - 1, value + 1, min, max].filter(
        (each) => each >= min && each <= max,
      )) {
        const printed = print(format, setNumber(format, read(kind), id, next));
        expect(parse(format, printed), `${id} = ${next}: ${printed}`).toMatchObject({ ok: true });
      }
    }
  });
});

test("values get their names and types", () => {
  expect(read("rows").items).toEqual([
    { weight: 5, value: 11 },
    { weight: 4, value: 0 },
  ]);
  expect(read("sentences").lines).toEqual(["f(a[i] and.", " ."]);
  expect(read("emptyLines").lines).toEqual(["ab", "", ""]);
  expect(read("box").crates).toEqual([[[0, -1, 0]], [[1, 0, 0]]]);
  expect(read("commands").program).toEqual([
    { command: "push", x: 14 },
    { command: "pop" },
    { command: "3", a: 1, b: 2 },
  ]);
  expect(read("cases").fields[1]).toEqual({ M: 1, N: 1, K: 1, points: [{ x: 0, y: 0 }] });
  expect(read("wide")).toMatchObject({
    X: 999999999999999999n,
    p: 1e-7,
    values: [-(2n ** 63n), 2n ** 53n + 1n],
  });
  expect(read("functionOfMany")).toMatchObject({
    title: 'a, ["b',
    names: ["a b", "c"],
    maze: [
      ["#", "."],
      [".", "."],
    ],
  });
});

test.each([
  ["rows", "2 9 5 11 4 0"],
  ["rows", "2 9\n[[5, 11], [4, 0]]"],
  ["box", "3 1 2 0 -1 0 1 0 0"],
  ["box", "3 1 2\n0 -1 0\n\n1 0 0"],
  ["strings", " input \n\ncapｃak"],
  ["commands", "3\nPUSH   14\n\nPop\n3\t1\t2"],
  ["function", "solution([3,1,2,2], 4, 1);"],
  ["function", "numbers = [3, 1,\n 2, 2]\ntarget = 4\nextra: 1"],
  ["function", "int[] numbers = new int[] {3, 1, 2, 2}; 4 1"],
  ["function", "| [3, 1, 2, 2] | 4 | 1 |"],
  ["function", "3 1 2 2\n4\n1"],
])("%s forgives %j", (kind, text) => {
  expect(read(kind, text)).toEqual(read(kind));
});

test.each([
  [
    "rows",
    "2 9\n5 11\n4 51",
    "Line 3 has “51” for value, which is not allowed. Use a whole number from 0 to 50.",
  ],
  ["rows", "2 9\n5 11\n4", "Line 3 has 1 value, but it should have 2 (weight, value). Add one."],
  [
    "rows",
    "3 9\n5 11\n4 0",
    "Line 3 ends the input after 2 rows, but N is 3. Add one, or change the count.",
  ],
  ["tree", "2\n1 2\n2 1", "Line 3 comes after the last edge, since N - 1 is 1."],
  ["tree", "4\n1 2\n2 3\n3 1", "Edge 3 (3 1) closes a cycle"],
  ["rooted", "3\n1 2 5\n3 2 4", "Vertex 3 cannot be reached from vertex 1."],
  [
    "computed",
    "2\n7\n1 2 3 1",
    "Line 3 has “3”, which is not allowed. Use a whole number from 1 to 2.",
  ],
  [
    "queries",
    "3 1\n5 4 3\n3 2",
    "“2” for j, which is not allowed. Use a whole number from 3 to 3.",
  ],
  ["weighted", "3 1\n4\n1 2 7", "Line 2 has “4” for K, but the limit is 3."],
  ["weighted", "3 1\n1\n2 2 7", "Edge 1 (2 2) joins a vertex to itself"],
  ["acyclic", "4 4\n2 3\n3 4\n4 2\n4 1", /cycle: (2 → 3 → 4 → 2|3 → 4 → 2 → 3|4 → 2 → 3 → 4)\./],
  ["connected", "3 3\n0 1\n1 0\n0 2", "Edge 2 (1 0) joins the same vertices as edge 1"],
  ["strings", "AB\nC D", "Line 2 has a space as character 2, which is not allowed. Use only A-Z."],
  ["sentences", "a.\nb\n.", "Line 2 does not end with “.”."],
  ["sentences", "a.\n", "The contest ends the input with the line “.”."],
  ["sentences", "a.\n.\nb.", "Line 3 has “b.” after the end of the input."],
  ["sentences", ".", "Line 1 leaves lines empty."],
  ["rowsToEnd", "1 1\n".repeat(10), "Line 10 goes past the limit of 9 rows."],
  [
    "commands",
    "1\npeek",
    "Line 2 has “peek” for command, which is not allowed. Use one of 3, push, pop.",
  ],
  ["commands", "1\npush", "Line 2 has 1 value, but it should have 2 (command, x)."],
  ["cases", "2\n1 1 1\n0 0\n2 2 1\n2 0", "Case 2: Line 5 has “2” for x"],
  ["cases", "1\n2 2 2\n1 1\n1 1", "Case 1: Rows 1 and 2 of points are both “1 1”"],
  ["wide", "1 1000000000000000001 0\n0\n1", "Use a whole number from 1 to 1000000000000000000."],
  ["wide", "1 1 0\n0\n1.005", "with at most 2 digits after the point"],
  ["function", "[3, 1]\n4", "Line 2 ends the input, but a line of values (extra) should follow."],
  ["function", "[3, 1]\n[4]\n1", "Line 2 has an array for target, which is one value."],
  ["function", "[[3], [1]]\n4\n1", "Line 1 does not have the right brackets for numbers."],
  ["function", "[]\n4\n1", "Line 1 leaves numbers empty."],
  ["function", '[3, 1]\n"4\n1', "Line 2 has a string with no closing quote."],
])("%s explains %j", (kind, text, message) => {
  expect(complaint(kind, text)).toMatch(message);
  expect(complaint(kind, text, "ko")).toMatch(/주세요\.$/);
});

test("the extreme shapes make a path, a star and the largest values", () => {
  const degrees = (shape) => {
    const ends = drawn("tree", shape, { N: 30 }).edges.flatMap(({ from, to }) => [from, to]);
    return Math.max(...ends.map((end) => ends.filter((other) => other === end).length));
  };
  expect([degrees("largest"), degrees("least")]).toEqual([2, 29]);
  expect(drawn("wide", "largest", { N: 1 })).toEqual({
    N: 1,
    X: 10n ** 18n,
    p: 1,
    values: [2n ** 63n - 1n],
    prices: [100],
  });
  expect(drawn("wide", "small", { N: 1 }).X).toBeLessThan(20n);
});

test("lowering a limit drops the rows outside it, and a tree stays a tree", () => {
  const set = (kind, id, value) =>
    print(kinds[kind][0], setNumber(kinds[kind][0], read(kind), id, value));
  expect(set("weighted", "V", 2)).toBe("2 2\n2\n1 2 7\n1 2 9\n");
  expect(set("countIsLimit", "N", 3)).toMatch(/^3\n([1-3] [1-3]\n){3}$/);
  expect(set("rooted", "N", 2)).toBe("2\n1 2 4\n");
});
