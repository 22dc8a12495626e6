import {
  cases,
  defineFormat,
  defineProblem,
  type InputOf,
  numbers,
  print,
  rows,
  samplePresets,
  stockShapes,
} from "puri-notes";

const field = defineFormat([
  numbers({
    M: { label: { en: "width", ko: "가로" }, min: 1, max: 50 },
    N: { label: { en: "height", ko: "세로" }, min: 1, max: 50 },
    K: { label: { en: "cabbages", ko: "배추 수" }, min: 1, max: "M * N" },
  }),
  rows("cabbages", {
    count: "K",
    columns: { x: { min: 0, max: "M - 1" }, y: { min: 0, max: "N - 1" } },
    distinct: true,
  }),
]);

export const format = defineFormat([
  // The contest states no limit on T.
  numbers({ T: { label: { en: "fields", ko: "밭의 수" }, min: 1, max: 10 } }),
  cases("fields", { count: "T", format: field }),
]);

export type Field = InputOf<typeof field>;
export type Input = InputOf<typeof format>;

export function planted(M: number, N: number, has: (x: number, y: number) => boolean): Field {
  const cells = Array.from({ length: M * N }, (_, i) => ({ x: i % M, y: Math.floor(i / M) }));
  const cabbages = cells.filter(({ x, y }) => has(x, y));
  return { M, N, K: cabbages.length, cabbages };
}

const textOf = (fields: Field[]): string => print(format, { T: fields.length, fields });

/** Input text from a picture of each field: "#. ##" has two rows and three cabbages. */
export function drawn(...pictures: string[]): string {
  const maps = pictures.map((picture) => picture.split(" "));
  return textOf(maps.map((map) => planted(map[0].length, map.length, (x, y) => map[y][x] === "#")));
}

const samples = [{ input: drawn("##.# ..#. ...#", ".. ##"), output: "4\n1\n" }];

export default defineProblem<Input>({
  number: 1012,
  title: { en: "Cabbage Patches", ko: "유기농 배추" },
  limits: { seconds: 1, megabytes: 512 },
  format,
  samples,
  presets: [
    {
      id: "five",
      name: { en: "Five patches", ko: "다섯 무리" },
      input: drawn("##..#.# .#.##.# .##.... ...##.#"),
    },
    ...samplePresets(samples),
    { id: "corners", name: { en: "Corners only", ko: "대각선" }, input: drawn("#.# .#. #.#") },
    { id: "fork", name: { en: "A fork", ko: "갈림길" }, input: drawn("#.#.# ##### ..#..") },
    {
      id: "largest",
      name: { en: "10 full 50×50 fields", ko: "꽉 찬 50×50 밭 10개" },
      input: () => textOf(Array(10).fill(planted(50, 50, () => true))),
    },
  ],
  // The most patches, and ragged ones in a field that is not square.
  tests: [
    () => textOf([planted(50, 50, (x, y) => (x + y) % 2 === 0)]),
    () => textOf([planted(50, 37, (x, y) => (x * x + 3 * y * y + x * y + x) % 23 < 13)]),
  ],
  shapes: stockShapes(format),
  slow: ({ fields }) => fields.reduce((sum, { K }) => sum + K, 0) > 10_000,
  marks: { x: "blue", y: "orange", count: "purple" },
});
