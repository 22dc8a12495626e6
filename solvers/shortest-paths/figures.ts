import {
  answersFigure,
  type Captions,
  defineFigure,
  drawGraph,
  drawingLimit,
  drawQueue,
  particle,
  record,
  type Text,
  timelineOf,
} from "puri-notes";
import { mistakes } from "./mistakes.ts";
import problem, { type Input } from "./problem.ts";
import { compare, type Events, type State, solve, step } from "./solve.ts";

const stepsOf = (input: Input) => record(step, () => solve(input));

function graphOf({ V, edges }: Input, { cost, v, distance, done, edge }: State) {
  const toneOf = (u: number) => (u === v ? "blue" : u === edge?.to ? "orange" : undefined);
  return drawGraph(V, edges, {
    directed: true,
    vertex: (u) => ({
      detail: distance[u],
      filled: done[u],
      tone: toneOf(u) ?? (done[u] ? "green" : undefined),
    }),
    edge: ({ from, to, weight }) => {
      // Before any one edge is tried, light them all, unless the entry is stale.
      const isLit = edge ? to === edge.to && weight === edge.weight : cost === distance[v];
      return { tone: from === v && isLit ? "orange" : undefined };
    },
  });
}

const settling = defineFigure(problem, {
  title: { en: "Nearest first", ko: "가까운 정점부터" },
  opensOn: "detours",
  timeline({ input }) {
    // A turn ends on its vertex's last edge, before the queue gives another entry.
    const states = stepsOf(input).flatMap(({ name, data }) => (name === "skip" ? [] : [data]));
    const turns = states.filter((_, i) => !states[i + 1]?.edge);
    const vertices = Array.from({ length: input.V }, (_, i) => `${i + 1}`);
    return {
      length: turns.length,
      keyFrame: Math.min(1, turns.length - 1),
      frame(index) {
        const { v, cost } = turns[index];
        const caption = {
          en: `No waiting vertex is nearer than ${cost}, so vertex ${v} is settled at that distance. Its neighbours take any shorter route through it.`,
          ko: `남은 정점 중 거리가 ${cost}보다 작은 것이 없으므로 ${v}번을 확정합니다. ${v}번을 거치는 편이 더 짧은 이웃은 거리를 고칩니다.`,
        };
        return { scenes: [graphOf(input, { ...turns[index], edge: undefined })], caption };
      },
      quiz: {
        prompt: {
          en: "Which is settled next? In a tie, take the lower number.",
          ko: "다음에 확정될 정점은? 거리가 같으면 번호가 작은 쪽입니다.",
        },
        choices: Object.fromEntries(vertices.map((v) => [v, v])),
        answer: (index) => turns[index + 1]?.v.toString(),
      },
    };
  },
});

const captions: Captions<Events> = {
  settle: ({ cost, v }) => ({
    en: `The smallest entry is (${cost}, ${v}). Vertex ${v} leaves for the first time, so ${cost} is its final distance.`,
    ko: `가장 작은 항목은 (${cost}, ${v})입니다. ${v}번은 처음 나왔으므로 거리를 ${particle(cost, "으로/로")} 확정합니다.`,
  }),
  skip: ({ cost, v, distance }) => ({
    en: `(${cost}, ${v}) is stale: vertex ${v} is already \`done\`, at ${distance[v]}. Its edges need no second look.`,
    ko: `(${cost}, ${v}) 항목은 낡았습니다. ${v}번은 이미 거리 ${particle(distance[v], "으로/로")} 확정되었으니 간선을 다시 보지 않습니다.`,
  }),
  improve: ({ cost, edge: { to, weight } }) => ({
    en: `${cost} + ${weight} = ${cost + weight} is the shortest route yet to vertex ${to}. Write it down, and queue (${cost + weight}, ${to}).`,
    ko: `${cost} + ${weight} = ${cost + weight}, 지금까지 찾은 ${to}번까지의 길 중 가장 짧습니다. 거리를 고치고 큐에 넣습니다.`,
  }),
  keep: ({ cost, distance, edge: { to, weight } }) => ({
    en: `${cost} + ${weight} = ${cost + weight} does not beat the ${distance[to]} that vertex ${to} has, so nothing changes.`,
    ko: `${cost} + ${weight} = ${cost + weight}, ${to}번에 적힌 ${distance[to]}보다 짧지 않으므로 그대로 둡니다.`,
  }),
};

function queueOf({ queue, distance, edge, cost, v }: State) {
  const leaving = edge ? [] : [{ cost, v }];
  const chips = [...leaving, ...queue.toSorted(compare)].map(({ cost, v }, index) => ({
    current: index < leaving.length,
    text: `(${cost}, ${v})`,
    struck: cost > distance[v] ? { en: "stale", ko: "낡음" } : undefined,
  }));
  return drawQueue(chips, { title: { en: "Queue: (cost, vertex)", ko: "큐: (거리, 정점)" } });
}

/** The search a step at a time, opening on the last step named `key`. */
function searchFigure(title: Text, key: keyof Events, opensOn?: string) {
  return defineFigure(problem, {
    title,
    opensOn,
    timeline({ input }) {
      const steps = stepsOf(input);
      const timeline = timelineOf(steps, {
        captions,
        jumps: { skip: { en: "Stale entry", ko: "낡은 항목" } },
        draw: ({ data }) => ({ scenes: [graphOf(input, data), queueOf(data)] }),
      });
      const keyFrame = steps.findLastIndex(({ name }) => name === key);
      return { ...timeline, keyFrame: Math.max(0, keyFrame), listing: ["search"] };
    },
  });
}

const sideBySide = answersFigure(problem, mistakes, {
  solve,
  picture(input, { lines }) {
    const right = solve(input).map(String);
    return drawGraph(input.V, input.edges, {
      directed: true,
      vertex: (v) => ({
        detail: lines[v - 1],
        tag: v === input.K ? "K" : undefined,
        tone: lines[v - 1] === right[v - 1] ? undefined : "red",
      }),
    });
  },
});

const small = drawingLimit(problem, {
  fits: ({ V, E }) => V <= 12 && E <= 30,
  most: { en: "12 vertices and 30 edges", ko: "정점 12개, 간선 30개" },
});

export const figures = {
  settling: small(settling),
  search: small(searchFigure({ en: "Dijkstra's algorithm", ko: "다익스트라 알고리즘" }, "improve")),
  stale: small(searchFigure({ en: "Queued twice", ko: "두 번 들어간 정점" }, "skip", "parallel")),
  mistakes: small(sideBySide),
};
