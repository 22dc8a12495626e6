import {
  type CellKind,
  defineFormat,
  type Format,
  grid,
  list,
  type NumberField,
  numbers,
  type Value,
} from "./format.ts";

// Small formats for tests: one for each way in which contests lay out an input.

const field = (en: string, ko: string, min: number, max: number): NumberField => ({
  label: { en, ko },
  min,
  max,
});
const kinds = <V extends Value>(...values: V[]): CellKind<V>[] =>
  values.map((value) => ({ value, look: { name: String(value) } }));

export const square = defineFormat([
  numbers({ n: field("size", "크기", 1, 20) }),
  grid("cells", {
    rows: "n",
    columns: "n",
    cells: [...kinds(0, 2, 4, 8, 16, 128, 1024), { ...kinds(2048)[0], outsideContest: true }],
  }),
]);

export const ruled = defineFormat(
  [
    numbers({ n: field("rows", "행", 3, 8), m: field("columns", "열", 3, 8) }),
    grid("cells", { rows: "n", columns: "m", cells: kinds(0, 1, 2) }),
  ],
  [
    { required: true, broken: ({ cells }) => (cells.flat().includes(0) ? undefined : "no 0") },
    { broken: ({ cells }) => (cells.flat().includes(2) ? undefined : "no 2") },
  ],
);

export const columnsFirst = defineFormat([
  numbers({ m: field("columns", "열", 2, 1000), n: field("rows", "행", 2, 1000) }),
  grid("cells", { rows: "n", columns: "m", cells: kinds(0, 1, -1) }),
]);

export const withQuota = defineFormat([
  numbers({ n: field("size", "크기", 2, 9), quota: field("quota", "개수", 1, 13) }),
  grid("cells", { rows: "n", columns: "n", cells: kinds(0, 1, 2) }),
]);

export const characters = defineFormat([
  numbers({ n: field("rows", "행", 2, 10), m: field("columns", "열", 2, 10) }),
  grid("cells", { rows: "n", columns: "m", cells: kinds(".", "#", "O", "R", "B") }),
]);

export const walled = defineFormat([
  numbers({ n: field("rows", "행", 3, 8), m: field("columns", "열", 3, 8) }),
  grid("cells", {
    rows: "n",
    columns: "m",
    cells: [...kinds(".", "#"), ...kinds("S", "G").map((kind) => ({ ...kind, unique: true }))],
    ring: "#",
  }),
]);

export const listThenNumbers = defineFormat([
  numbers({ n: field("count", "개수", 2, 11) }),
  list("values", { length: "n", cells: { min: 1, max: 100 } }),
  numbers({ plus: field("plus", "덧셈", 0, 10), minus: field("minus", "뺄셈", 0, 10) }),
]);

export const freeList = defineFormat([
  list("values", { length: { min: 2, max: 6 }, cells: { min: -5000, max: 5000 } }),
]);

export const freeGrid = defineFormat([
  grid("cells", {
    rows: { min: 1, max: 4 },
    columns: { min: 1, max: 5 },
    cells: { min: 0, max: 9 },
  }),
]);

/** All that are small enough for property tests. */
export const smallFormats = {
  square,
  ruled,
  withQuota,
  characters,
  listThenNumbers,
  freeList,
  freeGrid,
} as Record<string, Format>;
