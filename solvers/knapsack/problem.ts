import {
  defineFormat,
  defineProblem,
  type InputOf,
  numbers,
  print,
  rows,
  type Shape,
  samplePresets,
  seeded,
} from "puri-notes";

const format = defineFormat([
  numbers({
    N: { label: { en: "items", ko: "물건 수" }, min: 1, max: 100 },
    K: { label: { en: "capacity", ko: "배낭 용량" }, min: 1, max: 100_000 },
  }),
  rows("items", {
    count: "N",
    columns: {
      weight: { label: { en: "weight", ko: "무게" }, min: 1, max: 100_000 },
      value: { label: { en: "value", ko: "가치" }, min: 0, max: 1000 },
    },
  }),
]);

export type Input = InputOf<typeof format>;

/** Items up to this weight and value, in a bag that holds only some of them. */
function upTo(heaviest: number, dearest: number): Shape<Input> {
  return ({ integer }, { N }) => {
    const item = () => ({ weight: integer(1, heaviest), value: integer(0, dearest) });
    return { N, K: integer(1, heaviest * Math.min(N, 4)), items: Array.from({ length: N }, item) };
  };
}

function largest(): string {
  const sizes = { N: 100, K: 100_000 };
  return print(format, { ...upTo(100_000, 1000)(seeded(1), sizes), ...sizes });
}

const samples = [{ input: "4 7\n6 13\n4 8\n3 6\n5 12\n", output: "14\n" }];

export default defineProblem<Input>({
  number: 12865,
  title: { en: "Knapsack", ko: "평범한 배낭" },
  limits: { seconds: 2, megabytes: 512 },
  format,
  samples,
  presets: [
    {
      id: "four",
      name: { en: "Four items", ko: "물건 네 개" },
      input: "4 7\n2 5\n3 6\n4 9\n6 13\n",
    },
    ...samplePresets(samples),
    { id: "spare", name: { en: "Room to spare", ko: "남는 자리" }, input: "3 8\n3 5\n5 2\n4 6\n" },
    { id: "heavy", name: { en: "Nothing fits", ko: "모두 너무 무거움" }, input: "2 3\n4 9\n5 7\n" },
    { id: "largest", name: { en: "Largest", ko: "최대 크기" }, input: largest },
  ],
  shapes: { light: upTo(4, 9), mixed: upTo(10, 30), heavy: upTo(300, 1000) },
  // The last index of the array, then the largest answer.
  tests: ["2 100000\n100000 1000\n99999 999\n", `100 100\n${"1 1000\n".repeat(100)}`],
  slow: ({ N, K }) => N * K > 200_000,
  marks: { w: "blue" },
});
