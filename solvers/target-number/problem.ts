import {
  defineFunction,
  defineProblem,
  type InputOf,
  list,
  numbers,
  print,
  type Shape,
  samplePresets,
} from "puri-notes";

export const format = defineFunction({ name: "solution", returns: "int" }, [
  list("numbers", { length: { min: 2, max: 20 }, cells: { min: 1, max: 50 } }),
  numbers({ target: { min: 1, max: 1000 } }),
]);

export type Input = InputOf<typeof format>;

/** Numbers up to `most`, with a target near one of their totals. A uniform target is seldom met. */
function upTo(most: number, miss = 0): Shape<Input> {
  return (random, sizes) => {
    const numbers = Array.from({ length: sizes["numbers.length"] }, () => random.integer(1, most));
    const total = numbers.reduce((sum, each) => sum + random.pick([each, -each]), 0);
    return { numbers, target: Math.max(1, Math.abs(total) - miss) };
  };
}

const samples = [
  { input: "[1, 1, 1, 1, 1]\n3\n", output: "5\n" },
  { input: "[4, 1, 2, 1]\n4\n", output: "2\n" },
];
const twenty = (each: number, target: number): string =>
  print(format, { numbers: Array(20).fill(each), target });

export default defineProblem<Input>({
  number: 43165,
  source: { en: "Programmers", ko: "프로그래머스" },
  title: { en: "Target Number", ko: "타겟 넘버" },
  format,
  samples,
  presets: [
    { id: "three", name: { en: "Three numbers", ko: "수 세 개" }, input: "[2, 3, 2]\n3\n" },
    ...samplePresets(samples),
    { id: "no-way", name: { en: "No way", ko: "만들 수 없는 타겟" }, input: "[2, 3, 2]\n2\n" },
    { id: "largest", name: { en: "Twenty ones", ko: "1이 스무 개" }, input: () => twenty(1, 2) },
  ],
  shapes: { small: upTo(3), any: upTo(50), missed: upTo(9, 1) },
  tests: ["[50, 50]\n100\n", "[1, 1]\n1000\n", "[50, 50, 50, 50, 1]\n1\n", () => twenty(50, 1000)],
  slow: ({ numbers }) => numbers.length > 14,
  marks: { index: "purple", sum: "blue", target: "green" },
});
