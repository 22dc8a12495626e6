import {
  answersFigure,
  type Branch,
  type Captions,
  counted,
  defineFigure,
  drawingLimit,
  drawTable,
  drawTree,
  grouped,
  jumpTo,
  type Look,
  type Place,
  particle,
  record,
  type Scene,
  type Step,
  timelineOf,
  type Values,
} from "puri-notes";
import { mistakes } from "./mistakes.ts";
import problem, { type Input } from "./problem.ts";
import { type Events, solve, step } from "./solve.ts";

const ink = ["#fff", "#171a21"] as const;
const plus: Look = {
  name: { en: "Plus", ko: "더하기" },
  text: "+",
  fill: ["#0b7570", "#5fd4c9"],
  ink,
};
const minus: Look = {
  name: { en: "Minus", ko: "빼기" },
  text: "−",
  fill: ["#b8336a", "#ff9cc2"],
  ink,
};

/** The reader chooses the signs. `picks` are the indices that have a minus. */
const signs = defineFigure(problem, {
  title: { en: "Choose the signs", ko: "부호 골라 보기" },
  timeline({ input: { numbers, target }, picks }) {
    let sum = 0;
    const clusters = numbers.map((number, at) => {
      const isMinus = picks.includes(at);
      const action = { picks: isMinus ? picks.filter((pick) => pick !== at) : [...picks, at] };
      sum += isMinus ? -number : number;
      const look = isMinus ? minus : plus;
      return { tokens: [{ look, text: `${look.text}${number}`, action }], label: `= ${sum}` };
    });
    const caption =
      sum === target
        ? {
            en: `The total is ${sum}, which is \`target\`. Is there another way?`,
            ko: `합이 ${particle(sum, "으로/로")} \`target\`과 같습니다. 다른 방법도 있을까요?`,
          }
        : {
            en: `The total is ${sum}, and \`target\` is ${target}. Press a number to flip its sign.`,
            ko: `합은 ${sum}, \`target\`은 ${target}입니다. 수를 누르면 부호가 바뀝니다.`,
          };
    return {
      length: 1,
      frame: () => ({
        scenes: [{ kind: "tokens", pressable: true, clusters }],
        caption,
      }),
    };
  },
});

const captionsFor = ({ numbers, target }: Input): Captions<Events> => ({
  branch: ({ index, sum }) => ({
    en: `\`sum\` is ${sum}, and the next number is ${numbers[index]}. Try ${sum + numbers[index]} first, and then ${sum - numbers[index]}.`,
    ko: `\`sum\`은 ${sum}, 다음 수는 ${numbers[index]}입니다. 더한 ${sum + numbers[index]}부터 살펴보고, 그다음에 뺀 ${particle(sum - numbers[index], "을/를")} 살펴봅니다.`,
  }),
  leaf: ({ sum, ways }) => ({
    en: `Every number has a sign. \`sum\` is ${sum}, ${ways ? "which is `target`" : `not ${target}`}, so this call returns ${ways}.`,
    ko: `부호를 다 정했습니다. \`sum\`이 ${particle(sum, "으로/로")} \`target\`과 ${ways ? "같으므로 1" : "다르므로 0"}을 반환합니다.`,
  }),
  add: ({ index, sum, plus, minus, ways }) => ({
    en: `Back at ${sum}: +${numbers[index]} found ${counted(plus, "way")} and −${numbers[index]} found ${minus}, so ${index ? "this call returns" : "the answer is"} ${ways}.`,
    ko: `합이 ${sum}인 호출로 돌아왔습니다. +${numbers[index]} 쪽에서 ${plus}가지, −${numbers[index]} 쪽에서 ${minus}가지를 찾았으므로 ${index ? `${particle(ways, "을/를")} 반환합니다` : `답은 ${ways}입니다`}.`,
  }),
});

/** The whole tree after these steps. Sums repeat, so a call is known by all the sums down to it. */
function treeAfter({ numbers }: Input, steps: Step<Events>[], hasCurrent: boolean): Scene {
  const sums = [0];
  const found = new Map<string, number>();
  let current = "";
  for (const { name, data } of steps) {
    sums[data.index] = data.sum;
    current = sums.slice(0, data.index + 1).join();
    found.set(current, name === "branch" ? 0 : data.ways);
  }
  const node = (index: number, sum: number, key: string, edge?: string): Branch => {
    const child = (by: number, sign: string): Branch =>
      node(index + 1, sum + by, `${key},${sum + by}`, sign + numbers[index]);
    return {
      label: sum,
      edge,
      faint: !found.has(key),
      tone: found.get(key) ? "green" : undefined,
      current: hasCurrent && key === current,
      children:
        index < numbers.length ? [child(numbers[index], "+"), child(-numbers[index], "−")] : [],
    };
  };
  return drawTree(node(0, 0, "0"));
}

const tree = defineFigure(problem, {
  title: { en: "The tree of calls", ko: "재귀 호출 트리" },
  timeline({ input }) {
    const steps = record(step, () => solve(input));
    const hits = steps.flatMap(({ name, data }, at) => (name === "leaf" && data.ways ? at : []));
    const timeline = timelineOf(steps, {
      captions: captionsFor(input),
      draw: ({ data: { index, sum } }, at) => ({
        scenes: [treeAfter(input, steps.slice(0, at + 1), true)],
        variables: { index, sum, target: input.target },
      }),
    });
    return {
      ...timeline,
      keyFrame: hits.at(-1) ?? steps.length - 1,
      listing: ["search"],
      jumps: [jumpTo({ en: "Way found", ko: "찾은 방법" }, hits)],
      quiz: {
        prompt: { en: "Where does the search go next?", ko: "다음에는 어디로 갈까요?" },
        choices: {
          plus: { en: "A + branch", ko: "+ 가지" },
          minus: { en: "A − branch", ko: "− 가지" },
          up: { en: "Back up", ko: "위로" },
        },
        answer: (at) =>
          steps[at + 1] &&
          (steps[at + 1].name === "add" ? "up" : steps[at].name === "branch" ? "plus" : "minus"),
      },
    };
  },
});

/** The calls of the tree, counted by index and sum, with a frame for each pair that occurs. */
const merged = defineFigure(problem, {
  title: { en: "Calls with the same index and sum", ko: "인덱스와 합이 같은 호출" },
  opensOn: "sample-1",
  timeline({ input: { numbers, target } }) {
    const total = numbers.reduce((sum, each) => sum + each);
    const columns = Array.from({ length: 2 * total + 1 }, (_, at) => at - total);
    const calls = [columns.map((sum) => Number(sum === 0))];
    for (const [row, by] of numbers.entries())
      calls.push(columns.map((_, at) => (calls[row][at - by] ?? 0) + (calls[row][at + by] ?? 0)));
    const cells = calls.flatMap((counts, row) =>
      counts.flatMap((count, at) => (row && count ? [[row, at] as const] : [])),
    );
    const answer = cells.findIndex(([row, at]) => row === numbers.length && columns[at] === target);
    return {
      length: cells.length,
      keyFrame: answer < 0 ? cells.length - 1 : answer,
      frame(nth) {
        const [row, at] = cells[nth];
        const by = numbers[row - 1];
        const sources = [at - by, at + by].filter((column) => calls[row - 1][column]);
        const from = sources.map((column): Place => [row - 1, column]);
        const table = drawTable(calls, {
          title: { en: "`index` down, `sum` across", ko: "세로는 `index`, 가로는 `sum`" },
          columns,
          current: [row, at],
          from,
          cell: (count, r, c) => (count && (r < row || (r === row && c <= at)) ? {} : { text: "" }),
        });
        const parts = sources.map((column) => {
          const [count, sum] = [grouped(calls[row - 1][column]), columns[column]];
          return {
            en: `${count} from sum ${sum} by ${column < at ? "adding" : "subtracting"} ${by}`,
            ko: `합 ${sum}에서 ${particle(by, "을/를")} ${column < at ? "더해" : "빼서"} ${count}번`,
          };
        });
        const call = `\`search(${row}, ${columns[at]})\``;
        const caption = {
          en: `${call} is called ${counted(calls[row][at], "time")}: ${parts.map(({ en }) => en).join(", and ")}.`,
          ko: `${call} 호출은 ${parts.map(({ ko }) => ko).join(", ")}, 모두 ${grouped(calls[row][at])}번입니다.`,
        };
        return { scenes: [table], caption };
      },
    };
  },
});

const small = drawingLimit(problem, {
  fits: ({ numbers }) => numbers.length <= 5,
  most: { en: "5 numbers", ko: "수 5개" },
});
const sideBySide = answersFigure(problem, mistakes, {
  solve,
  picture: (input, { run }) => treeAfter(input, record(step, run), false),
});

export const figures = { tree: small(tree), signs, merged, mistakes: small(sideBySide) };

export const values: Values<Input> = {
  length: ({ numbers }) => String(numbers.length),
  leaves: ({ numbers }) => grouped(2 ** numbers.length),
  calls: ({ numbers }) => grouped(2 ** (numbers.length + 1) - 1),
};
