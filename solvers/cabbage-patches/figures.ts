import {
  answersFigure,
  type Captions,
  type Cell,
  defineFigure,
  drawingLimit,
  type GridScene,
  type Look,
  record,
  type Step,
  type Text,
  timelineOf,
} from "puri-notes";
import { mistakes } from "./mistakes.ts";
import problem, { type Field, planted } from "./problem.ts";
import { type Events, solve, step } from "./solve.ts";

type Steps = Step<Events>[];

const soil: Look = { name: { en: "Soil", ko: "빈 땅" } };
const cabbage: Look = {
  name: { en: "Cabbage", ko: "배추" },
  fill: ["#dcefc4", "#273a20"],
  ink: ["#3c6b1c", "#a5d67c"],
  icon: "M12 3C7 3 6 7 7 9c2 .5 4 2 5 4 1-2 3-3.5 5-4 1-2 0-6-5-6zM2 10c0 7 3 11 9.3 11C12 14 8 10 2 10zm20 0c-6 0-10 4-9.3 11 6.3 0 9.3-4 9.3-11z",
};
const patches = ["#2563b8", "#a84e0c", "#6f3fb5", "#14706b", "#b12a63"].map(
  (fill): Look => ({ name: { en: "Patch", ko: "무리" }, fill, ink: "#fff" }),
);

const stepsOf = (field: Field): Steps => record(step, () => solve({ T: 1, fields: [field] }));

/** The field after these steps. A visited cell shows the number of its patch. */
function board({ M, N }: Field, steps: Steps, at?: { x: number; y: number }): GridScene {
  const cells = Array.from({ length: N }, (): Cell[] => Array(M).fill({ look: soil }));
  let count = 0;
  for (const { name, data } of steps) {
    if (name === "plant") cells[data.y][data.x] = { look: cabbage };
    if (name === "found") count = data.count;
    if (name !== "visit") continue;
    cells[data.y][data.x] = { look: patches[count % patches.length], text: `${count + 1}` };
  }
  if (at) cells[at.y][at.x] = { ...cells[at.y][at.x], tone: "red" };
  return { kind: "grid", cells, indices: true };
}

const garden = defineFigure(problem, {
  title: { en: "Plant one, or pull one up", ko: "심어 보고 뽑아 보기" },
  timeline({ input: { fields }, picks }) {
    const { M, N, cabbages } = fields[0];
    if (picks.some((i) => i < 0 || i >= M * N)) throw new RangeError("Pick a cell of the field.");
    const taken = new Set(cabbages.map(({ x, y }) => y * M + x));
    const field = planted(M, N, (x, y) => taken.has(y * M + x) !== picks.includes(y * M + x));
    const [before, after] = solve({ T: 2, fields: [fields[0], field] });
    const [changed] = picks.map((i) => ({ x: i % M, y: Math.floor(i / M) }));
    const scene = board(field, stepsOf(field), changed);
    const toggle = (i: number) => ({ picks: picks.includes(i) ? [] : [i] });
    scene.cells = scene.cells.map((row, y) =>
      row.map((cell, x) => ({ ...cell, action: toggle(y * M + x) })),
    );
    const caption = {
      en: `Cells with the same number are one patch. The field has ${before}${picks.length ? `, and your change leaves ${after}.` : ". Press a cell to change it."}`,
      ko: `같은 번호끼리 한 무리입니다. 원래는 ${before}개${picks.length ? `이고, 한 칸을 바꾸면 ${after}개입니다.` : "입니다. 칸을 눌러 보세요."}`,
    };
    return { length: 1, frame: () => ({ scenes: [scene], caption }) };
  },
});

const captions: Captions<Events> = {
  plant: ({ x, y }) => ({
    en: `“${x} ${y}” is column ${x} of row ${y}, so it sets \`field[${y}][${x}]\`.`,
    ko: `“${x} ${y}” 줄은 ${y}행 ${x}열, 곧 \`field[${y}][${x}]\`입니다.`,
  }),
  visit: ({ x, y }) => ({
    en: `(${x}, ${y}) has an unvisited cabbage. Mark it, then try up, right, down and left.`,
    ko: `(${x}, ${y})의 배추는 처음 만납니다. 표시하고 위, 오른쪽, 아래, 왼쪽을 차례로 봅니다.`,
  }),
  found: ({ x, y, count }) => ({
    en: `No search had reached (${x}, ${y}), so it begins patch ${count}. One call marks all of it.`,
    ko: `(${x}, ${y})에는 어떤 탐색도 닿지 않았으니 ${count}번째 무리입니다. 호출 한 번으로 무리 전체를 표시합니다.`,
  }),
  skip: ({ x, y }) => ({
    en: `(${x}, ${y}) is marked, so its patch is counted already.`,
    ko: `(${x}, ${y})에는 표시가 있습니다. 이미 센 무리이므로 지나갑니다.`,
  }),
  done: ({ count }) => ({
    en: `Every cabbage is visited, so this field's answer is ${count}.`,
    ko: `배추를 모두 방문했습니다. 이 밭의 답은 ${count}입니다.`,
  }),
};

const question = {
  prompt: { en: "Does the next cabbage begin a patch?", ko: "다음 배추는 새 무리일까요?" },
  choices: { found: { en: "Yes", ko: "새 무리" }, skip: { en: "No", ko: "이미 센 무리" } },
};

/** A figure with a frame for each step of these names, through all the fields. */
const stepping = (region: string, names: (keyof Events)[], title: Text) =>
  defineFigure(problem, {
    title,
    timeline({ input }) {
      const steps = input.fields
        .flatMap((field) => stepsOf(field).map((each, at, all) => ({ ...each, field, all, at })))
        .filter(({ name }) => names.includes(name));
      const draw = ({ data }: Step<Events>, index: number) => {
        const { field, all, at } = steps[index];
        const scene = board(field, all.slice(0, at + 1), "x" in data ? data : undefined);
        return { scenes: [scene], variables: data };
      };
      const answer = (index: number) =>
        Object.keys(question.choices).find((name) => name === steps[index + 1]?.name);
      return {
        ...timelineOf<Events>(steps, { captions, draw }),
        keyFrame: Math.floor(steps.length * 0.4),
        listing: [region],
        quiz: names.includes("found") ? { ...question, answer } : undefined,
      };
    },
  });

const sideBySide = answersFigure(problem, mistakes, {
  solve,
  picture({ fields }, { run }) {
    const steps = record(step, run);
    const ends = steps.flatMap(({ name }, index) => (name === "done" ? index : []));
    const boards = fields.map((field, at) => board(field, steps.slice(ends[at - 1], ends[at])));
    return boards.slice(-2).map((scene) => ({ ...scene, indices: false, small: true }));
  },
});

const small = drawingLimit(problem, {
  fits: ({ fields }) => fields.every(({ M, N }) => M <= 12 && N <= 12),
  most: "12×12",
});

export const figures = {
  garden: small(garden),
  planting: small(stepping("cases", ["plant"], { en: "Points to a map", ko: "좌표를 지도로" })),
  visiting: small(stepping("visit", ["visit"], { en: "Marking a patch", ko: "무리 표시하기" })),
  counting: small(stepping("scan", ["found", "skip", "done"], { en: "Counting", ko: "무리 세기" })),
  mistakes: small(sideBySide),
};
