import {
  defineFormat,
  defineProblem,
  graph,
  type InputOf,
  numbers,
  print,
  samplePresets,
  seeded,
  stockShapes,
  type Text,
} from "puri-notes";

export const format = defineFormat([
  numbers({
    N: { label: { en: "students", ko: "학생 수" }, min: 1, max: 32_000 },
    M: { label: { en: "comparisons", ko: "비교 횟수" }, min: 1, max: 100_000 },
  }),
  graph("comparisons", { vertices: "N", edges: "M", directed: true, acyclic: true }),
]);

export type Input = InputOf<typeof format>;

/** Why this is not a line of all the students that agrees with every comparison. */
function checker({ N, comparisons }: Input, output: string): Text | undefined {
  const place = Array<number>(N + 1).fill(0);
  for (const [at, word] of (output.match(/\S+/g) ?? []).entries()) {
    const student = Number(word);
    if (!/^[1-9]\d*$/.test(word) || student > N) {
      const shown = word.slice(0, 20);
      return {
        en: `“${shown}” is not a student. Print only the numbers from 1 to ${N}.`,
        ko: `학생 번호가 아닌 값(“${shown}”)이 있습니다. 1부터 ${N}까지의 수만 출력하세요.`,
      };
    }
    if (place[student]) {
      return {
        en: `Student ${student} is in the line twice.`,
        ko: `${student}번 학생이 줄에 두 번 나옵니다.`,
      };
    }
    place[student] = at + 1;
  }
  const missing = place.indexOf(0, 1);
  if (missing > 0) {
    return {
      en: `Student ${missing} is missing from the line.`,
      ko: `${missing}번 학생이 줄에 없습니다.`,
    };
  }
  const broken = comparisons.find(({ from, to }) => place[from] > place[to]);
  if (!broken) return;
  const { from, to } = broken;
  return {
    en: `Student ${from} must stand before student ${to}, but they are in places ${place[from]} and ${place[to]}.`,
    ko: `${from}번 학생이 ${to}번 학생보다 앞에 서야 하는데, 각각 ${place[from]}번째와 ${place[to]}번째에 있습니다.`,
  };
}

/** Students in a shuffled order, each compared with a few that follow. The order is 32,000 deep. */
function school(): string {
  const [N, M, random] = [32_000, 100_000, seeded(1)];
  const order = random.shuffled(Array.from({ length: N }, (_, at) => at + 1));
  const comparisons = Array.from({ length: M }, (_, count) => {
    const at = count % (N - 1);
    const later = count < N - 1 ? at + 1 : random.integer(at + 1, N - 1);
    return { from: order[at], to: order[later] };
  });
  return print(format, { N, M, comparisons: random.shuffled(comparisons) });
}

const samples = [{ input: "5 4\n3 1\n3 2\n1 4\n2 4\n", output: "3 5 1 2 4\n" }];

export default defineProblem<Input>({
  number: 2252,
  title: { en: "Lining Up", ko: "줄 세우기" },
  limits: { seconds: 2, megabytes: 128 },
  format,
  samples,
  checker,
  presets: [
    {
      id: "six",
      name: { en: "Six students", ko: "여섯 명" },
      input: "6 6\n4 1\n4 6\n2 6\n1 3\n6 3\n6 5\n",
    },
    ...samplePresets(samples),
    {
      id: "chain",
      name: { en: "Only one order", ko: "답이 하나뿐" },
      input: "4 4\n3 2\n3 1\n1 4\n4 2\n",
    },
    {
      id: "twice",
      name: { en: "Compared twice", ko: "같은 비교가 두 번" },
      input: "3 3\n2 1\n2 1\n1 3\n",
    },
    { id: "largest", name: { en: "32,000 students", ko: "32,000명" }, input: school },
  ],
  shapes: stockShapes(format),
  slow: ({ N, M }) => N + M > 20_000,
  marks: { student: "blue", next: "orange", indegree: "purple" },
});
