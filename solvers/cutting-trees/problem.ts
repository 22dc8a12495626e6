import {
  defineFormat,
  defineProblem,
  grouped,
  type InputOf,
  list,
  numbers,
  type Shape,
  samplePresets,
  seeded,
} from "puri-notes";

const TALLEST = 1_000_000_000;
const MOST_WOOD = 2_000_000_000;

const sum = (trees: number[]): number => trees.reduce((a, b) => a + b, 0);

export const format = defineFormat(
  [
    numbers({
      N: { label: { en: "trees", ko: "나무 수" }, min: 1, max: 1_000_000 },
      M: { label: { en: "wood needed", ko: "필요한 길이" }, min: 1, max: MOST_WOOD },
    }),
    list("trees", { length: "N", cells: { min: 0, max: TALLEST } }),
  ],
  [
    {
      required: true,
      broken({ M, trees }) {
        if (sum(trees) >= M) return;
        const all = grouped(sum(trees));
        return {
          en: `The trees add up to ${all}, which is less than M. Lower M, or make a tree taller.`,
          ko: `나무를 모두 합쳐도 ${all}미터여서 M보다 짧습니다. M을 줄이거나 나무를 키워 주세요.`,
        };
      },
      repair: (input) => ({ ...input, M: Math.max(1, Math.min(input.M, sum(input.trees))) }),
    },
  ],
);

export type Input = InputOf<typeof format>;

/** Heights in this range, and any M that they can supply. */
const between =
  (least: number, most: number): Shape<Input> =>
  (random, { N }) => {
    const trees = Array.from({ length: N }, () => random.integer(least, most));
    return { N, M: random.integer(1, Math.max(1, Math.min(MOST_WOOD, sum(trees)))), trees };
  };

function forest(): string {
  const { N, trees } = between(0, TALLEST)(seeded(1), { N: 1_000_000, M: MOST_WOOD });
  return `${N} ${MOST_WOOD}\n${trees.join(" ")}\n`;
}

const samples = [{ input: "5 12\n14 9 21 6 17\n", output: "13\n" }];

export default defineProblem<Input>({
  number: 2805,
  title: { en: "Cutting Trees", ko: "나무 자르기" },
  limits: { seconds: 1, megabytes: 256 },
  format,
  samples,
  presets: [
    { id: "six", name: { en: "Six trees", ko: "여섯 그루" }, input: "6 20\n18 7 29 12 23 20\n" },
    ...samplePresets(samples),
    { id: "all", name: { en: "Down to the ground", ko: "밑동까지" }, input: "3 18\n4 9 5\n" },
    {
      id: "giants",
      name: { en: "Six giants", ko: "거목 여섯 그루" },
      input: `6 600\n${Array(6).fill(TALLEST).join(" ")}\n`,
    },
    { id: "largest", name: { en: "A million trees", ko: "100만 그루" }, input: forest },
  ],
  // The highest answer, and the lowest with the most wood.
  tests: [`1 1\n${TALLEST}\n`, `2 ${MOST_WOOD}\n${TALLEST} ${TALLEST}\n`],
  shapes: { low: between(0, 9), even: between(20, 30), any: between(0, TALLEST) },
  slow: ({ N }) => N > 50_000,
  marks: { low: "green", mid: "orange", high: "red", best: "blue" },
});
