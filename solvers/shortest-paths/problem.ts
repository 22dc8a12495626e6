import { defineFormat, defineProblem, graph, type InputOf, numbers, seeded } from "puri-notes";

export const format = defineFormat([
  numbers({
    V: { label: { en: "vertices", ko: "정점 수" }, min: 1, max: 20_000 },
    E: { label: { en: "edges", ko: "간선 수" }, min: 1, max: 300_000 },
  }),
  numbers({ K: { label: { en: "start", ko: "시작점" }, min: 1, max: "V" } }),
  graph("edges", { vertices: "V", edges: "E", directed: true, weight: { min: 1, max: 10 } }),
]);

export type Input = InputOf<typeof format>;

const sample = {
  input: "5 7\n1\n1 2 7\n1 3 2\n3 2 3\n2 4 1\n3 4 8\n1 2 9\n5 4 1\n",
  output: "0\n5\n2\n6\nINF\n",
};

function largest(): string {
  const random = seeded(1);
  const lines = ["20000 300000", "1"];
  for (let i = 0; i < 300_000; i++) {
    const from = i % 20_000;
    const to = (from + random.integer(1, 19_999)) % 20_000;
    lines.push(`${from + 1} ${to + 1} ${random.integer(1, 10)}`);
  }
  return `${lines.join("\n")}\n`;
}

/** The greatest distance, 199,990. Listed from the far end, so a pass over the edges gains one. */
function longRoad(): string {
  const lines = Array.from({ length: 19_999 }, (_, i) => `${19_999 - i} ${20_000 - i} 10\n`);
  return `20000 19999\n1\n${lines.join("")}`;
}

export default defineProblem<Input>({
  title: { en: "Shortest Paths", ko: "최단경로" },
  number: 1753,
  limits: { seconds: 1, megabytes: 256 },
  format,
  samples: [sample],
  presets: [
    { id: "example", name: { en: "Five vertices", ko: "정점 5개" }, input: sample.input },
    {
      id: "detours",
      name: { en: "Detours", ko: "돌아가는 길" },
      input: "6 9\n1\n1 2 9\n1 4 2\n1 3 6\n4 3 1\n4 5 8\n3 2 2\n3 5 4\n2 6 3\n5 6 2\n",
    },
    {
      id: "parallel",
      name: { en: "Parallel edges", ko: "중복 간선" },
      input: "3 4\n1\n1 2 8\n1 2 3\n1 2 5\n2 3 7\n",
    },
    {
      id: "one-way",
      name: { en: "No way back", ko: "일방통행" },
      input: "4 4\n3\n1 2 1\n2 3 1\n3 4 5\n4 2 2\n",
    },
    { id: "long-road", name: { en: "One long road", ko: "긴 외길" }, input: longRoad },
    { id: "largest", name: { en: "300,000 edges", ko: "간선 30만 개" }, input: largest },
  ],
  marks: { v: "blue", to: "orange", done: "green" },
  slow: ({ V, E }) => V + E > 10_000,
});
