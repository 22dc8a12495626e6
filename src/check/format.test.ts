import { expect, test } from "vitest";
import { cases, defineFormat, graph, list, numbers, rows } from "../authoring.ts";
import { kinds } from "../core/formats/kinds.fixture.ts";
import { smallFormats } from "../core/formats.fixture.ts";
import { formatFaults } from "./format.ts";

const digit = { min: 1, max: 9 };
const N = numbers({ N: digit });

test("sound formats have no fault", () => {
  const formats = [
    ...Object.values(kinds).map(([format]) => format),
    ...Object.values(smallFormats),
  ];
  expect(formats.flatMap(formatFaults)).toEqual([]);
});

test.each([
  [
    [N, list("a", { length: "n", cells: digit })],
    'A size of a is "n", which cannot be computed from the numbers before it. Did you mean "N"?',
  ],
  [
    [N, list("a", { length: "(N + 1) / 2", cells: digit })],
    "Use +, - and * on whole numbers and N.",
  ],
  [[N, list("a", { length: "N -", cells: digit })], 'A size of a is "N -"'],
  [[numbers({ K: { min: 1, max: "N" } }), N], "A condition on a later number needs a rule."],
  [[N, graph("g", { vertices: "V", edges: "N" })], 'The max of from is "V"'],
  [[N, list("N", { length: "N", cells: digit })], 'Two parts are named "N".'],
  [[numbers({ x: { min: 0, max: 0.5 } })], "Write decimal("],
  [[numbers({ x: { min: 1n, max: 9n } })], "Write long("],
  [[numbers({ x: { min: 9, max: 1 } })], "Swap them."],
  [
    [N, rows("r", { count: "N", until: "0", columns: { x: digit } })],
    "both a stated count and an end line",
  ],
  [
    [
      N,
      cases("c", { count: "N", format: defineFormat([list("a", { length: "N", cells: digit })]) }),
    ],
    'A size of a is "N"',
  ],
])("fault %# is named with its fix", (parts, message) => {
  expect(formatFaults({ parts })[0]).toContain(message);
});
