import {
  answersFigure,
  type Captions,
  type Cell,
  defineFigure,
  drawBars,
  drawingLimit,
  grouped,
  type Look,
  record,
  type Scene,
  type Text,
  type Tone,
  timelineOf,
  type Values,
} from "puri-notes";
import { mistakes } from "./mistakes.ts";
import problem, { type Input } from "./problem.ts";
import { type Events, solve, step, wood } from "./solve.ts";

const tallest = ({ trees }: Input): number => trees.reduce((a, b) => Math.max(a, b));
const cutAt = (at: number) => ({ at, label: grouped(at) });

const counters = (...counts: [Text, number, Tone?][]): Scene => ({
  kind: "counters",
  counters: counts.map(([label, value, tone]) => ({ label, value: grouped(value), tone })),
});

const tally = (total: number, M: number): Scene =>
  counters(
    [{ en: "Wood", ko: "얻은 길이" }, total, total >= M ? "green" : "red"],
    [{ en: "Needed", ko: "필요한 길이" }, M],
  );

function verdict({ M, trees }: Input, saw: number): Text {
  const spare = wood(trees, saw) - M;
  if (spare < 0) {
    return {
      en: `At ${saw} you are ${-spare} short. Lower the saw.`,
      ko: `높이 ${saw}에서는 ${-spare}미터가 모자랍니다. 톱을 내려 보세요.`,
    };
  }
  return wood(trees, saw + 1) >= M
    ? {
        en: `At ${saw} you have ${spare} to spare. Can the saw go higher?`,
        ko: `높이 ${saw}에서는 ${spare}미터가 남습니다. 톱을 더 올려도 될까요?`,
      }
    : {
        en: `${saw} is the answer: it gives enough, and ${saw + 1} does not.`,
        ko: `답은 ${saw}입니다. 여기서는 충분하고, 한 칸만 올려도 모자랍니다.`,
      };
}

const saw = defineFigure(problem, {
  title: { en: "Set the saw yourself", ko: "톱 높이를 직접 맞춰 보기" },
  timeline: ({ input }) => ({
    length: tallest(input) + 1,
    keyFrame: Math.floor(tallest(input) / 3),
    listing: ["wood"],
    frame: (at) => ({
      scenes: [drawBars(input.trees, { cut: cutAt(at) }), tally(wood(input.trees, at), input.M)],
      caption: verdict(input, at),
    }),
  }),
});

const enough: Look = {
  name: { en: "Enough", ko: "충분함" },
  fill: ["#146c3a", "#1f7a47"],
  ink: "#fff",
};
const short: Look = { name: { en: "Too little", ko: "모자람" } };

const heights = defineFigure(problem, {
  title: { en: "The wood at every height", ko: "높이마다 얻는 길이" },
  timeline({ input }) {
    const best = solve(input);
    const cellAt = (at: number): Cell => ({
      look: at <= best ? enough : short,
      text: `${wood(input.trees, at)}`,
      note: `${at}`,
      tone: at === best ? "blue" : undefined,
    });
    const cells = Array.from({ length: Math.floor(tallest(input) / 6) + 1 }, (_, row) =>
      Array.from({ length: 6 }, (_, column) => cellAt(6 * row + column)),
    );
    const caption = {
      en: `The small number is the saw's height. Every height up to ${best} gives at least ${input.M}, and none after it does.`,
      ko: `작은 수가 톱의 높이입니다. 높이 ${best}까지는 모두 ${input.M}미터 이상이고, 그 뒤로는 모두 모자랍니다.`,
    };
    const scenes: Scene[] = [{ kind: "grid", cells, legend: [enough, short] }];
    return { length: 1, frame: () => ({ scenes, caption }) };
  },
});

const left = (low: number, high: number): string => grouped(high - low + 1);

const captions: Captions<Events> = {
  enough: ({ low, mid, high }) => ({
    en: `${grouped(mid)} gives enough, and anything lower only wastes wood. Keep it as \`best\` and look higher. Heights left: ${left(low, high)}.`,
    ko: `높이 ${grouped(mid)}에서 충분하니 더 낮은 곳은 볼 필요가 없습니다. \`best\`에 적고 위쪽을 봅니다. 남은 후보는 ${left(low, high)}개입니다.`,
  }),
  short: ({ low, mid, high }) => ({
    en: `${grouped(mid)} gives too little, and anything higher gives no more. Look lower. Heights left: ${left(low, high)}.`,
    ko: `높이 ${grouped(mid)}에서 모자라니 더 높은 곳도 모두 모자랍니다. 아래쪽을 봅니다. 남은 후보는 ${left(low, high)}개입니다.`,
  }),
  done: ({ best }) => ({
    en: `\`low\` has passed \`high\`, so no height is left. The last that gave enough was ${grouped(best)}.`,
    ko: `\`low\`가 \`high\`를 지나쳐 후보가 없습니다. 마지막으로 충분했던 높이는 ${grouped(best)}입니다.`,
  }),
};

const search = defineFigure(problem, {
  title: { en: "Halving the heights", ko: "후보를 절반씩 줄이기" },
  slow: ({ input }) => !!problem.slow?.(input),
  prepare: ({ input }) => record(step, () => solve(input)),
  timeline: ({ input: { M, trees }, prepared: steps }) => ({
    ...timelineOf(steps, {
      captions,
      draw({ name, data }) {
        if (name === "done") {
          const bars = drawBars(trees, { cut: { ...cutAt(data.best), tone: "blue" } });
          return { scenes: [bars, tally(wood(trees, data.best), M)], variables: data };
        }
        const { low, mid, high, total } = data;
        const range = low <= high ? ([low, high] as const) : undefined;
        const bars = drawBars(trees, { cut: cutAt(mid), range });
        return { scenes: [bars, tally(total, M)], variables: { low, mid, high } };
      },
    }),
    listing: ["search"],
    quiz: {
      prompt: {
        en: "Will the middle of the band give enough?",
        ko: "남은 구간의 가운데에서 자르면 충분할까요?",
      },
      choices: { enough: enough.name, short: short.name },
      answer: (index) => (index + 2 < steps.length ? steps[index + 1].name : undefined),
    },
  }),
});

const overflow = defineFigure(problem, {
  title: { en: "Adding up the first cut", ko: "첫 시도의 합을 구하면" },
  opensOn: "giants",
  timeline({ input }) {
    const mid = Math.floor(tallest(input) / 2);
    const frame = (last: number) => {
      const total = wood(input.trees.slice(0, last + 1), mid);
      const fits = total < 2 ** 31;
      const bar = (_: number, at: number) => ({ faint: at > last });
      return {
        scenes: [
          drawBars(input.trees, { cut: cutAt(mid), current: last, bar }),
          counters(["long", total, "green"], ["int", total | 0, fits ? "green" : "red"]),
        ],
        caption: fits
          ? {
              en: `After tree ${last + 1}, the sum still fits in an \`int\`.`,
              ko: `${last + 1}번째 나무까지의 합은 \`int\`에 들어갑니다.`,
            }
          : {
              en: `After tree ${last + 1} the sum is past 2,147,483,647, and the \`int\` has wrapped round.`,
              ko: `${last + 1}번째 나무까지의 합은 2,147,483,647을 넘어, \`int\`에는 엉뚱한 값이 남습니다.`,
            },
      };
    };
    return { length: input.N, keyFrame: input.N - 1, frame };
  },
});

const sideBySide = answersFigure(problem, mistakes, {
  solve,
  picture: ({ trees }, { lines }) => drawBars(trees, { cut: { at: Number(lines[0]), label: "H" } }),
});

const small = drawingLimit(problem, {
  fits: (input) => input.N <= 20 && tallest(input) < 48,
  most: { en: "20 trees, each under 48 metres", ko: "20그루, 높이 48 미만" },
});

export const figures = {
  saw: small(saw),
  heights: small(heights),
  search,
  overflow,
  mistakes: sideBySide,
};

export const values: Values<Input> = {
  heights: (input) => grouped(tallest(input) + 1),
  tries: (input) => String((tallest(input) + 1).toString(2).length),
};
