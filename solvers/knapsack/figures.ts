import {
  defineFigure,
  drawingLimit,
  drawQueue,
  drawTable,
  type Edits,
  type Frame,
  grouped,
  jumpTo,
  mistakesFigure,
  type Place,
  particle,
  record,
  type Scene,
  sentences,
  type Values,
} from "puri-notes";
import wrong from "./mistakes.diff";
import { mistakes } from "./mistakes.ts";
import problem, { type Input } from "./problem.ts";
import { solve, step } from "./solve.ts";
import variants from "./variants.diff";

const { table } = variants as Edits<{ solve: typeof solve }>;
const { forwards } = wrong as Edits<{ solve: typeof solve }>;
const fillsOf = (run: () => unknown) =>
  record(step, run).flatMap(({ name, data }) => (name === "update" ? [] : data));
const updatesOf = (run: () => unknown) =>
  record(step, run).flatMap(({ name, data }) => (name === "update" ? data : []));

const labelOf = ({ weight, value }: Input["items"][number]) => `${weight}kg +${value}`;

const packing = defineFigure(problem, {
  title: { en: "Pack it yourself", ko: "직접 담아 보기" },
  timeline({ input, picks }) {
    const { K, items } = input;
    const packed = items.filter((_, i) => picks.includes(i));
    const sum = (key: "weight" | "value") => packed.reduce((total, item) => total + item[key], 0);
    const [weight, value, best] = [sum("weight"), sum("value"), solve(input)];
    const chips = items.map((item, i) => ({
      text: {
        en: `${item.weight} kg, worth ${item.value}`,
        ko: `${item.weight}kg, 가치 ${item.value}`,
      },
      current: picks.includes(i),
      action: { picks: picks.includes(i) ? picks.filter((pick) => pick !== i) : [...picks, i] },
    }));
    const tone = weight > K ? "red" : value === best ? "green" : "blue";
    const caption = {
      red: {
        en: `That is ${weight - K} kg too much. Take something out.`,
        ko: `${weight - K}kg 초과입니다. 물건을 빼 보세요.`,
      },
      green: {
        en: `No bag is worth more than ${best}.`,
        ko: `가치 ${best}, 이보다 잘 담을 수는 없습니다.`,
      },
      blue: {
        en: "There is a better bag. Press an item to put it in or take it out.",
        ko: "더 잘 담을 수 있습니다. 물건을 눌러 넣거나 빼 보세요.",
      },
    }[tone];
    const counters = [
      {
        label: { en: "Weight", ko: "무게" },
        value: `${weight} / ${K}`,
        share: Math.min(1, weight / K),
      },
      { label: { en: "Value", ko: "가치" }, value: `${value}` },
    ];
    const bag: Scene = { kind: "counters", counters: counters.map((each) => ({ ...each, tone })) };
    return { length: 1, frame: () => ({ scenes: [drawQueue(chips), bag], caption }) };
  },
});

const filling = defineFigure(problem, {
  title: { en: "Filling the table", ko: "표 채우기" },
  timeline({ input }) {
    const { K, items } = input;
    const fills = fillsOf(() => table.solve(input));
    const choices = fills.map(({ i, w, best }) => (best[i][w] > best[i - 1][w] ? "take" : "leave"));
    const frame = (at: number): Frame => {
      const { i, w, best } = fills[at];
      const { weight, value } = items[i - 1];
      const [leave, rest] = [best[i - 1][w], best[i - 1][w - weight]];
      const from: Place[] = (weight > w ? [w] : [w, w - weight]).map((column) => [i - 1, column]);
      const scene = drawTable(best, {
        title: {
          en: "Items (weight, +value) by capacity",
          ko: "세로는 물건(무게, +가치), 가로는 용량",
        },
        rows: ["–", ...items.map(labelOf)],
        current: [i, w],
        from,
        cell: (_, row, column) => (row > i || (row === i && column > w) ? { text: "" } : {}),
      });
      const tooHeavy = {
        en: `Item ${i} weighs ${weight}, too much for a capacity of ${w}. The ${leave} above is copied.`,
        ko: `${i}번 물건은 ${weight}kg이라 용량 ${w}에는 들어가지 않습니다. 윗칸의 ${particle(leave, "을/를")} 그대로 가져옵니다.`,
      };
      const compared = {
        en: `Leaving item ${i} gives ${leave}. Taking it gives its ${value}, plus ${rest} from the ${w - weight} kg left: ${rest + value}. The cell keeps ${best[i][w]}.`,
        ko: `${i}번 물건을 안 담으면 ${leave}입니다. 담으면 그 가치 ${value}에 남은 ${w - weight}kg의 최선 ${particle(rest, "을/를")} 더해 ${rest + value}입니다. ${particle(best[i][w], "을/를")} 적습니다.`,
      };
      const [name, caption] = weight > w ? ["copy", tooHeavy] : ["compare", compared];
      return { scenes: [scene], caption, step: name, variables: { i, w } };
    };
    return {
      length: fills.length,
      frame,
      keyFrame: Math.max(0, choices.lastIndexOf("take")),
      listing: ["table"],
      jumps: [
        jumpTo(
          { en: "Item", ko: "다음 물건" },
          items.map((_, i) => i * K),
        ),
      ],
      quiz: {
        prompt: {
          en: "Does the next cell gain by taking its item?",
          ko: "다음 칸은 물건을 담는 쪽이 더 클까요?",
        },
        choices: {
          take: { en: "Take it", ko: "담는다" },
          leave: { en: "Leave it", ko: "안 담는다" },
        },
        answer: (at) => choices[at + 1],
      },
    };
  },
});

/** The same figure for either direction, so that the note can set one under the other. */
const walking = (isForwards: boolean) =>
  defineFigure(problem, {
    title: isForwards
      ? { en: "One row, forwards", ko: "한 줄을 앞에서부터" }
      : { en: "One row, backwards", ko: "한 줄을 뒤에서부터" },
    timeline({ input }) {
      const updates = updatesOf(() => (isForwards ? forwards.solve : solve)(input));
      const zeros: number[] = Array(input.K + 1).fill(0);
      const frame = (at: number): Frame => {
        const start = {
          en: "With no items, every capacity is worth 0.",
          ko: "물건이 없으면 어느 용량이든 가치는 0입니다.",
        };
        if (at === 0) return { scenes: [drawTable(zeros, { from: [] })], caption: start };
        const { weight, value, w, best } = updates[at - 1];
        const [old, source] = [(updates[at - 2]?.best ?? zeros)[w], w - weight];
        const isDone = (column: number) =>
          isForwards ? column >= weight && column <= w : column >= w;
        const scene = drawTable(best, {
          current: w,
          from: [source],
          cell: (now, _, column) => ({
            tone: !isDone(column) ? undefined : column === source ? "red" : "blue",
            old: column === w && old !== now ? old : undefined,
          }),
        });
        const sum = `max(${old}, ${best[source]} + ${value}) = ${best[w]}`;
        const caption = sentences(
          {
            en: `The ${weight} kg item at capacity ${w}: ${sum}.`,
            ko: `용량 ${w}, ${weight}kg 물건: ${sum}.`,
          },
          isDone(source)
            ? {
                en: `But cell ${source} has had its turn, so it may hold this item already.`,
                ko: `그런데 ${source}번 칸은 먼저 갱신되어 이 물건이 이미 들어 있을 수 있습니다.`,
              }
            : {
                en: `Cell ${source} is untouched, so it holds earlier items only.`,
                ko: `${source}번 칸은 이번에 건드리지 않았으니 앞의 물건만 들어 있습니다.`,
              },
        );
        return { scenes: [scene], caption, step: "update", variables: { w, weight, value } };
      };
      // Both open on the cell where a second copy of an item would first fit.
      const keyFrame = updates.findIndex(({ w, weight }) => w === 2 * weight) + 1;
      return {
        length: updates.length + 1,
        frame,
        keyFrame,
        listing: [isForwards ? "forwards" : "pack"],
      };
    },
  });

const sideBySide = mistakesFigure(problem, mistakes, {
  story(input, mistake) {
    const { K, items } = input;
    const answerAt = (K: number) => String((mistake?.solve ?? solve)({ ...input, K }));
    const row = drawTable(
      Array.from({ length: K + 1 }, (_, w) => answerAt(w)),
      {
        title: { en: "By capacity", ko: "용량별 답" },
        current: K,
        cell: (answer, _, w) =>
          Number(answer) === solve({ ...input, K: w }) ? {} : { tone: "red" },
      },
    );
    const answer = answerAt(K);
    const caption = { en: `${answer} at capacity ${K}.`, ko: `용량 ${K}에서 ${answer}입니다.` };
    return { answer, pages: [{ scenes: [drawQueue(items.map(labelOf)), row], caption }] };
  },
  slow: () => false,
});

const small = drawingLimit(problem, {
  fits: ({ N, K }) => N <= 10 && K <= 40,
  most: { en: "10 items and a capacity of 40", ko: "물건 10개, 용량 40" },
});

export const figures = {
  packing: small(packing),
  table: small(filling),
  forwards: small(walking(true)),
  backwards: small(walking(false)),
  mistakes: small(sideBySide),
};

export const values: Values<Input> = { cells: ({ N, K }) => grouped(N * K) };
